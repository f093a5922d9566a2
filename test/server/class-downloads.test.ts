import Papa from "papaparse";
import { expect, it } from "vitest";
import { daysIn } from "../../src/core/calendar.ts";
import { classOn } from "../support/classes.ts";
import { DAY } from "../support/community.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  it("dates each round and each file in her zone, and ends each row with her note", async () => {
    const server = await start();
    // Noon in UTC, when it is tomorrow on Kiritimati.
    server.time.ahead += 1.5 * DAY - (Date.now() % DAY);
    const [first, second, third, fourth] = [0, 1, 2, 3].map((days) =>
      daysIn("UTC")(Date.now() + server.time.ahead + days * DAY),
    );
    const { path, teacher, turn, step, arrive, file } = await classOn(server, ["=Lee, Ann"], { rolls: 1 });
    await turn(2, 10);
    await step("next-round");
    server.time.ahead += DAY;
    await arrive();
    await turn(3, 10);
    const [head, ...rows] = await file("results.csv");
    expect(head).toMatch(/,Rounds won in all,Points in all,Date,Teacher's note$/);
    const ends = (lines) => lines.slice(0, 2).map((line) => line.split(",2,50,")[1]);
    expect(ends(rows)).toEqual([`${first},"'=Lee, Ann"`, `${second},"'=Lee, Ann"`]);

    await step("next-lesson");
    server.time.ahead += DAY;
    const { code, lessons } = await server.get(`${path}/desk`, teacher);
    const zone = "zone=Pacific/Kiritimati";
    const earlier = `results.csv?lesson=${lessons[0].id}&${zone}`;
    expect(ends((await file(earlier)).slice(1))).toEqual([`${second},"'=Lee, Ann"`, `${third},"'=Lee, Ann"`]);
    const get = (name) => server.request("GET", `/api${path}/${name}`, undefined, teacher);
    const nameOf = async (name) => (await get(name)).headers.get("content-disposition");
    expect(await nameOf(earlier)).toContain(`brink-class-${code}-${second}.csv`);
    expect(await nameOf(`report.csv?${zone}`)).toContain(`brink-report-${code}-${fourth}.csv`);
    expect((await get("results.csv?zone=Nowhere")).status).toBe(400);
  });

  it("counts no choice as missed after a bust, in either file", async () => {
    const { turn, step, file } = await classOn(await start(), ["Ann"], { rolls: 5 });
    const skip = () => step("roll", { face: 1 }).then(() => step("reveal"));
    await skip();
    for (const face of [6, 5]) await turn(face, 10);
    await skip().then(skip);
    for (const name of ["results.csv", "report.csv"]) {
      const [row] = Papa.parse((await file(name)).join("\n"), { header: true }).data;
      expect(row["Choices missed"], name).toBe("1");
    }
  });
});
