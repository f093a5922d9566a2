import { homeworkIn } from "../src/classroom/no-server/own-class.ts";
import { unwrap } from "../src/core/result.ts";
import { button } from "./support/board.ts";
import { atDesk } from "./support/classes.ts";
import { EDITIONS, withSite } from "./support/editions.ts";
import { expect, PHONE, test } from "./support/fixtures.ts";
import {
  codeOn,
  doRounds,
  downloaded,
  handInOn,
  makeClass,
  paste,
  setHomework,
  tab,
  typeCodes,
} from "./support/own-class.ts";

const NAMES = ["Ann", "Ben", "Cy"];

/** Its text, without the animals, which each class draws for itself. */
const withoutAnimals = (part) =>
  part.evaluateAll((all) =>
    all.map((each) => {
      const copy = each.cloneNode(true);
      for (const other of copy.querySelectorAll("bdi.soft, .on-screen")) other.remove();
      return copy.textContent;
    }),
  );

test.extend(withSite)(
  "a week with a server and a week from a file end in the same report",
  async ({ visit, server, site }) => {
    test.slow();
    const fromDisk = (hash, options?) => EDITIONS["from a disk"](visit, site, hash, options);
    const served = await atDesk(visit, server, NAMES.join("\n"), "");
    const own = await fromDisk("#/classroom");
    const cards = await makeClass(own, NAMES);
    const teachers = [served.teacher, own];
    const both = (act) => Promise.all(teachers.map(act));

    /** A server's rolls come from no seed, so its latest homework is given those of the code. */
    async function doHomework(pupils) {
      const code = await codeOn(own);
      const homework = unwrap(homeworkIn(code));
      const { id } = (await server.get(`/classes/${served.id}/desk`, served.key)).lessons.at(-1);
      await server.store.write(async (db) => {
        const { data } = await db.selectFrom("class_lessons").select("data").where("id", "=", id).executeTakeFirst();
        const same = JSON.stringify({ ...JSON.parse(data), rounds: homework.rounds });
        await db.updateTable("class_lessons").set({ data: same }).where("id", "=", id).execute();
      });
      const handIns = [];
      for (const [pupil, forgets] of pupils) {
        const online = await visit(`/join/${served.id}/homework/${id}#${served.cards[pupil].card}`, PHONE);
        const offline = await fromDisk("", PHONE);
        await typeCodes(offline, code, cards[pupil]);
        await Promise.all([online, offline].map((page) => doRounds(page, homework, forgets)));
        await expect(online.getByText("Your teacher has your work.")).toBeVisible();
        await expect(offline.getByText("Your teacher does not have it yet.")).toBeVisible();
        handIns.push(await handInOn(offline));
      }
      await both((teacher) => tab(teacher, "Desk").click());
      await paste(own, handIns.map((text) => `Here it is\n> ${text.replace(/.{60}/g, "$&\n> ")}\n`).join("\n"));
      await served.teacher.reload();
    }

    await both((teacher) => setHomework(teacher, { kind: "Skill: Carrying", title: "Monday's sums" }));
    await doHomework([
      [0, true],
      [1, true],
      [2, false],
    ]);
    await expect(own.getByText("3 hand-ins taken in: Ann, Ben, Cy.")).toBeVisible();
    await both(async (teacher) => {
      await expect(teacher.getByText("3 of 3 have finished")).toBeVisible();
      await tab(teacher, "Report").click();
      await button(teacher, "Give these two carrying practice").first().dblclick();
      await expect(teacher.getByText(/Practice is set for Ann, Ben, due/)).toHaveCount(2);
    });

    await doHomework([[0, false]]);
    const [server1, file1] = await both(async (teacher) => {
      await expect(teacher.getByText(/have finished/)).toHaveText([/^1 of 2 /, /^3 of 3 /]);
      await teacher.getByText("1 of 2 have finished").click();
      await expect(teacher.locator(".before-and-after tbody tr")).toHaveText([
        /^Ann 0 of \d(\d+) of \1 10 of 10$/,
        /^Ben 0 of (\d)– 0 of \1$/,
      ]);
      const desk = await withoutAnimals(teacher.locator(".before-and-after"));
      await tab(teacher, "Report").click();
      await expect(teacher.locator(".needs h3")).toHaveText([/Ben/]);
      await expect(teacher.getByText(/Practice is set/)).toBeVisible();
      const report = await withoutAnimals(teacher.locator(".needs, table"));
      const { text } = await downloaded(teacher, teacher.getByText("Download the report (CSV)"));
      await teacher.locator("table").getByRole("link", { name: "Ann" }).click();
      await expect(teacher.getByText("the need has gone")).toBeVisible();
      const ann = await withoutAnimals(teacher.locator(".skill-list, table, .evidence"));
      return { desk, report, ann, rows: text.replace(/,\w+ \w+,(Ann|Ben|Cy),/g, ",$1,").split("\r\n") };
    });
    expect(file1).toEqual(server1);
    expect(file1.rows).toHaveLength(6);
  },
);
