import { sql } from "kysely";
import { expect, it } from "vitest";
import { fillPath, PAGES } from "../../src/api/pages.ts";
import { classOn } from "../support/classes.ts";
import { onPostgres, sqliteServer } from "../support/server.ts";

const filesIn = (html) => [...html.matchAll(/(?:href|src)="(assets\/[^"]+)"/g)].map(([, at]) => at);
const namesIn = (html) => filesIn(html).map((file) => /^assets\/(.+)-[\w-]{8}\.\w+$/.exec(file)[1]);
const pageAt = async (server, path, headers = {}) =>
  (await server.request("GET", path, undefined, undefined, headers)).text;

it("names only files that are there, and each page's own script among them", async () => {
  const server = await sqliteServer();
  const all = new Set();
  for (const [name, path] of Object.entries(PAGES)) {
    const html = await pageAt(server, fillPath(path));
    for (const file of filesIn(html)) all.add(file);
    expect(namesIn(html).includes("pages"), name).toBe(!["home", "play"].includes(name));
    expect(filesIn(html).length, name).toBeLessThanOrEqual(17);
  }
  for (const file of all) expect((await server.request("HEAD", `/${file}`)).status, file).toBe(200);
  expect(namesIn(await pageAt(server, "/tables/any"))).toContain("table-page");
  expect(namesIn(await pageAt(server, "/archives/faces"))).toContain("faces-page");
});

it.each([
  ["/join", "fr-CA,fr;q=0.9,en;q=0.8", "fr"],
  ["/join", "de-DE, de;q=0.9, es;q=0.8", "es"],
  ["/join?lang=ar", "fr", "ar"],
  ["/join?lang=xx", "*", "en"],
])("%s for a browser that likes %s loads its words in %s", async (path, liked, language) => {
  const html = await pageAt(await sqliteServer(), path, { "accept-language": liked });
  expect(namesIn(html).filter((name) => name.startsWith("words-"))).toEqual([
    `words-first-${language}`,
    `words-children-${language}`,
  ]);
  expect(namesIn(html).some((name) => name.startsWith("baloo"))).toBe(language === "ar");
});

it("names a larger page's font ahead of its scripts, and a child's page's behind them", async () => {
  const server = await sqliteServer();
  const fontLeads = async (path) => {
    const html = await pageAt(server, path);
    return html.indexOf('as="font"') < html.indexOf("assets/pages-");
  };
  expect([await fontLeads("/classroom"), await fontLeads("/join")]).toEqual([true, false]);
});

it("writes the site into a page as text, and not into the copy that is kept offline", async () => {
  const server = await sqliteServer();
  await server.post("/gm/site", { name: `"></head><b>$&`, kind: "school" }, await server.gm());
  const html = await pageAt(server, "/");
  expect(html).not.toContain("<b>");
  expect(html.match(/<\/head>/g)).toHaveLength(1);
  expect(html).toMatch(/<meta name="site" content="[^"<>]*school[^"<>]*">/);
  expect(namesIn(html)).toContain("site-home");
  expect(await pageAt(server, "/index.html")).not.toContain('name="site"');
});

async function expectBareBoard(server) {
  const html = await pageAt(server, "/play/target-100");
  expect(namesIn(html)).toContain("words-first-en");
  expect(html).not.toContain('name="site"');
}

it("serves a board while the site cannot be read", async () => {
  const server = await sqliteServer();
  await sql`alter table settings rename to gone`.execute(server.store.db);
  await expectBareBoard(server);
  await sql`alter table gone rename to settings`.execute(server.store.db);
});

onPostgres((start) => {
  it("serves a board while the database does not answer", async () => {
    const server = await start();
    await server.store.write(async (transaction) => {
      await sql`lock table settings`.execute(transaction);
      await expectBareBoard(server);
    });
  });
});

it("answers a card with all that its pupil's page shows", async () => {
  const server = await sqliteServer();
  const { path, pupils, teacher, inDays } = await classOn(server, ["Ann", "Bo"]);
  await server.post(`${path}/homework`, { kind: "rounds", count: 1, dueAt: inDays(3), pupils: [1] }, teacher);
  const { signIn } = await server.post(`${path}/door/card`, { card: pupils[1].token });
  expect(signIn).toEqual(await server.get(`${path}/door`, pupils[1]));
  expect(signIn.homework).toHaveLength(1);
  expect(signIn.lesson).toEqual((await server.get(`${path}/pupil`, pupils[1])).view);
  expect((await server.get(`${path}/door`)).lesson).toBeNull();
});
