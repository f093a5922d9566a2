import { Client } from "../test/support/client.ts";
import { brink, other } from "./brink.ts";
import { printTable, RUNS, repeated, span, spans } from "./figures.ts";
import { audit, PLAIN_HOST, timeJoining } from "./lighthouse/browser.js";
import { withSubject } from "./subject.ts";

const BOARD = ".board h1";

/** A page's path, what shows that it can be used, and the browser's language. */
type Visit = [path: string, selector: string, language?: string];

await withSubject(other ?? brink, async ({ port }) => {
  const origin = `http://127.0.0.1:${port}`;
  const client = new Client(origin);
  const [carded, open] = [await client.post("/classes", {}), await client.post("/classes", {})];
  await client.post(`/classes/${carded.id}/teacher`, { act: "enrol", labels: ["Ada"] }, carded);
  const { cards } = await client.post(`/classes/${carded.id}/cards`, {}, carded);
  const { code } = await client.get(`/classes/${open.id}/teacher`, open);
  const visits: Record<string, Visit> = {
    Home: ["/", ".game-card"],
    "Target 100's board": ["/play/target-100", ".board button"],
    "Darkhound Jack's board": ["/play/darkhound-jack", ".board button"],
    "/join": ["/join", "input[name=code]"],
    "/join in Arabic": ["/join", "input[name=code]", "ar"],
    "/join over plain HTTP": [`http://${PLAIN_HOST}:${port}/join`, "input[name=code]"],
    "The path": ["/path", "main h1"],
    "A pupil's page, by the class's link": [`/join/${open.id}`, "main form"],
    "A pupil's page, by their card": [`/join/${carded.id}#${cards[0].card}`, BOARD],
  };

  const rows = [];
  for (const [name, [path, selector, language = "en"]] of Object.entries(visits)) {
    if (!name.includes(process.argv[2] ?? "")) continue;
    rows.push({ Page: name, ...spans(await repeated(() => audit(new URL(path, origin).href, selector, language))) });
  }
  printTable(`Lighthouse's performance on a slow phone, in ${RUNS} new browsers`, rows);

  const seconds = await repeated(() => timeJoining(`${origin}/join`, code, BOARD));
  console.log(`\nFrom sending the class's code until the pupil has their board: ${span(seconds)} s`);
});
