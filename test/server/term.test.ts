import { expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../src/core/lists.ts";
import { LiveClass } from "../../src/server/streams/live-class.ts";
import { batchesOf, TABLE_NAMES } from "../../src/store/copy.ts";
import { classOn } from "../support/classes.ts";
import { onEachStore } from "../support/server.ts";

const DAY = 86_400_000;

async function everythingIn({ store }) {
  const rows = [];
  for (const name of TABLE_NAMES) for await (const batch of batchesOf(store.db, name)) rows.push(batch);
  return JSON.stringify(rows);
}

onEachStore((start) => {
  it("sorts typed totals into slips, and reports a pattern only once it comes again", async () => {
    const { server, path, pupils, turn, step, report, arrive } = await classOn(await start(), ["Ann", "Ben"]);
    await turn(4, 10, "٤٠");
    const marks = await turn(3, 1, "70", "7", "34", "403", "70", " 43 ");
    expect(marks.map(({ slip }) => slip)).toEqual([
      "wrong-column",
      "digits-added",
      "reversed",
      "joined",
      "wrong-column",
      null,
    ]);
    expect(marks.at(-1)).toEqual({ right: true, slip: null });
    expect(await server.attempt(`${path}/pupil/sums`, { answer: "lots", beat: 4 }, pupils[0])).toBe("400 bad-input");
    expect(await server.attempt(`${path}/pupil/sums`, { answer: "1", beat: 1 }, pupils[0])).toBe("409 stale-beat");
    const slips = { "wrong-column": 1, "digits-added": 1, reversed: 1, joined: 1 };
    expect(await report()).toMatchObject([
      { id: 0, label: "Ann", sums: 2, rightFirstTime: 1, slips, needs: [] },
      { id: 1, sums: 0, slips: {}, choices: 0, missed: 2 },
    ]);

    await step("next-lesson", { rules: { target: 9.9, multipliers: [0.1, 1] } });
    await server.restart();
    await arrive();
    await turn(2, 1, "2");
    expect(await turn(5, 0.1, "7", "2,5")).toMatchObject([{ slip: "wrong-column" }, { right: true }]);
    expect(await turn(1, 0.1, "3.5")).toMatchObject([{ slip: "wrong-column" }]);
    const sums = [
      { total: 2, points: 0.5 },
      { total: 2.5, points: 0.1 },
    ];
    expect((await report())[0]).toMatchObject({
      lessons: 2,
      needs: [{ kind: "wrong-column", skill: "tenths", count: 2, outOf: 2, sums }],
    });
  });

  it("shows the projector and other pupils no label, card or slip", async () => {
    const { server, teacher, path, pupils, turn } = await classOn(await start(), ["Annabel", "Benedict"]);
    const sockets = [
      await server.socket(`${path}/teacher/live`, teacher),
      await server.socket(`${path}/pupil/live`, pupils[1]),
    ];
    await turn(4, 10, "31415");
    await Promise.all(sockets.map((socket) => socket.next(({ view }) => view.phase === "shown")));
    const seen = [
      sockets.map(({ messages }) => messages),
      await server.get(`${path}/door`, pupils[1]),
      await server.get(`${path}/door`),
    ];
    expect(JSON.stringify(seen)).not.toMatch(
      new RegExp(["Annabel", "Benedict", "31415", ...pupils.map(({ token }) => token)].join("|")),
    );
    for (const route of ["report", "report.csv", "report/0", "desk"])
      expect((await server.request("GET", `/api${path}/${route}`, undefined, pupils[0])).status).toBe(403);
  });

  it("keeps each lesson's results, with dates, and says when a round is left out", async () => {
    const { server, teacher, path, turn, step, file } = await classOn(await start(), ["=Ann"], { rolls: 2 });
    for (const [face, by] of [
      [6, 10],
      [5, 10],
    ])
      await turn(face, by);
    await step("next-round");
    await turn(1, 1);
    const results = await file("results.csv");
    expect(results.slice(2)).toEqual([`"Round 2 is not finished, so it is left out."${",".repeat(15)}`, ""]);
    await step("next-lesson");
    const [{ id, at }] = (await server.get(`${path}/desk`, teacher)).lessons;
    expect(await file(`results.csv?lesson=${id}`)).toEqual(results);
    const [, row] = await file("report.csv?zone=Pacific/Kiritimati");
    expect(row).toMatch(
      new RegExp(`^${new Date(Date.parse(at) + DAY * (14 / 24)).toISOString().slice(0, 10)},lesson,.*,'=Ann,2,1,`),
    );
    expect((await server.request("GET", `/api${path}/report.csv?zone=Nowhere`, undefined, teacher)).status).toBe(400);
  });

  it("lets a card in on any device, throttles guesses at it, and voids it when it is replaced", async () => {
    const { server, path, teach, cards, pupils } = await classOn(await start(), ["Ann", "Ben"]);
    const show = (card) => server.attempt(`${path}/door/card`, { card });
    const [{ card }] = await cards();
    await teach({ act: "switch", switches: { locked: true } });
    expect(await show(` ${card.slice(0, 4).toLowerCase()}-${card.slice(4, 8)}`)).toBe("200");
    expect([await show(card.slice(0, 7)), await show(card.slice(0, 9)), await show("")]).toEqual(
      Array(3).fill("404 no-such-card"),
    );
    expect(await server.attempt(`${path}/pupil/arrival`, {}, { token: card.slice(0, 8) })).toBe("401 not-joined");
    expect(await server.attempt(`${path}/door/pupil`, { pupil: 1 }, pupils[0])).toBe("401 not-joined");
    await Promise.all(range(100).map(() => show("AAAAAAAA")));
    expect([await show(card.slice(0, 8)), await show(card)]).toEqual(["429 rate-limited", "200"]);

    const socket = await server.socket(`${path}/pupil/live`, pupils[0]);
    await teach({ act: "replace-card", pupil: 0 });
    expect(await socket.closed).toBe(1008);
    expect([await show(card), await show((await cards())[0].card)]).toEqual(["404 no-such-card", "200"]);
  });

  it("lists a class with the rules that were chosen before its first roll", async () => {
    const { server, key, step } = await classOn(await start(), ["Ann"]);
    await step("next-lesson", { rules: { target: 50 } });
    expect((await server.get("/classes", key)).classes).toMatchObject([{ rules: { target: 50 } }]);
  });

  it("adds a pasted name once, and nothing from a list with one twice", async () => {
    const { server, teacher, path, teach, report } = await classOn(await start(), ["Ann Lee"]);
    await teach({ act: "enrol", labels: ["LEE, Ann", "Ben"], asNames: true });
    for (const [labels, refusal] of [
      [["Cy", "Di", "cy"], "409 name-taken"],
      [range(250).map(String), "409 class-full"],
    ])
      expect(await server.attempt(`${path}/teacher`, { act: "enrol", labels }, teacher)).toBe(refusal);
    expect(await report()).toMatchObject([
      { label: "Ann Lee", name: expect.stringMatching(/^\w+ \w+$/) },
      { name: "Ben" },
    ]);
  });

  it("opens a teacher's classes to her key, and to no older one, even for a request under way", async () => {
    const { server, teacher, key, path } = await classOn(await start(), ["Ann"]);
    const second = await server.post("/classes", {}, key);
    const stranger = await classOn(server, []);
    expect((await server.get("/classes", key)).classes.map(({ id, size }) => [id, size])).toEqual([
      [second.id, 0],
      [teacher.id, 1],
    ]);
    expect(await server.attempt(`${path}/cards`, {}, stranger.key)).toBe("403 not-teacher");

    const socket = await server.socket(`${path}/teacher/live`, key);
    const { write } = LiveClass.prototype;
    const fresh = {};
    const spy = vi.spyOn(LiveClass.prototype, "write").mockImplementationOnce(async function (...given) {
      fresh.token = (await server.post("/classes/key", { act: "replace" }, key)).key;
      return write.call(this, ...given);
    });
    onTestFinished(() => spy.mockRestore());
    for (const old of [key, teacher])
      expect(await server.attempt(`${path}/teacher`, { act: "roll", beat: 0 }, old)).toBe("403 not-teacher");
    expect(await socket.closed).toBe(1008);
    expect(await server.attempt("/classes/key", { act: "use", key: key.token })).toBe("403 not-teacher");
    expect((await server.get(`${path}/teacher`, fresh)).faces).toEqual([]);
  });

  it("keeps a class up to a year, and then leaves nothing of it", async () => {
    const { server, teacher, path, inDays, turn, step, homework } = await classOn(await start(), ["Annabel"]);
    const keep = (days) => server.attempt(`${path}/keeping`, { name: "Otters", until: inDays(days) }, teacher);
    expect([await keep(-1), await keep(368), await keep(365)]).toEqual(["400 bad-input", "400 bad-input", "200"]);
    await turn(1, 1, "1");
    await step("next-lesson");
    await homework({ kind: "boards" });
    await server.pass(364 * DAY);
    expect((await server.get(`${path}/desk`, teacher)).lessons).toHaveLength(2);
    await server.pass(2 * DAY);
    expect(await everythingIn(server)).not.toContain(teacher.id);
    await server.pass(40 * DAY);
    expect(await server.store.db.selectFrom("teachers").selectAll().execute()).toEqual([]);
  });

  it("referees homework: the same rolls for named pupils, one at a time, and each choice once", async () => {
    const { server, teacher, path, pupils, homework, report, inDays } = await classOn(await start(), ["Ann", "Ben"], {
      rolls: 2,
    });
    const set = await homework({ kind: "rounds", adding: true });
    const take = (step, by, pupil = pupils[0]) => server.post(`${set}/steps`, { step, multipliers: [by] }, pupil);
    const first = await server.get(set, pupils[0]);
    expect(first.rounds).toEqual([{ faces: [expect.any(Number)], multipliers: [] }]);
    const [one, other] = await Promise.all([take(0, 10), take(0, 1)]);
    expect(one).toEqual(other);
    expect(one).toMatchObject({
      step: 1,
      sumOwed: true,
      rounds: [{ faces: [first.rounds[0].faces[0], expect.any(Number)] }],
    });
    await expect(take(2, 1)).rejects.toThrow("stale-step");
    await expect(take(1, 7)).rejects.toThrow("unknown-move");
    expect(await server.post(`${set}/sums`, { step: 0, answer: "999" }, pupils[0])).toEqual({
      right: false,
      slip: "other",
    });
    await server.restart();
    expect(await server.get(set, pupils[0])).toEqual({ ...one, sumOwed: false });

    for (const step of [1, 2, 3]) await take(step, 1);
    await expect(take(4, 1)).rejects.toThrow("stale-step");
    await server.pass(8 * DAY);
    expect((await server.get(`${path}/door`, pupils[1])).homework).toHaveLength(1);
    for (const step of range(4)) await take(step, 1, pupils[1]);
    const [ann, ben] = await Promise.all(
      [0, 1].map(async (id) => (await server.get(`${path}/report/${id}`, teacher)).work[0]),
    );
    expect([ann.late, ben.late, ann.rounds.map(({ faces }) => faces)]).toEqual([
      false,
      true,
      ben.rounds.map(({ faces }) => faces),
    ]);
    expect((await server.get(`${path}/door`, pupils[1])).homework).toEqual([]);
    expect((await server.get(`${path}/desk`, teacher)).lessons[0].finished.toSorted()).toEqual([0, 1]);
    expect((await report())[0]).toMatchObject({ sums: 1, rightFirstTime: 0, lessons: 1 });

    expect(await server.attempt(`${path}/homework`, { kind: "rounds", count: 1, dueAt: inDays(25) }, teacher)).toBe(
      "400 bad-input",
    );
    await server.post(`${set.replace("homework", "lessons")}/deletion`, {}, teacher);
    await expect(server.get(set, pupils[0])).rejects.toThrow("not-found");
    expect((await report())[0].lessons).toBe(0);
  });

  it("takes one choice for a step, no sum for a board, and sets no homework past a class's 1,000 lessons", async () => {
    const { server, teacher, pupils, homework } = await classOn(await start(), ["Ann"]);
    const path = await homework({ kind: "rounds" });
    for (const multipliers of [[], [1, 1]])
      expect(await server.attempt(`${path}/steps`, { step: 0, multipliers }, pupils[0])).toMatch(/unknown-move$/);
    const boards = await homework({ kind: "boards" });
    await server.post(`${boards}/steps`, { step: 0, multipliers: Array(6).fill(1) }, pupils[0]);
    expect(await server.attempt(`${boards}/sums`, { step: 0, answer: "1" }, pupils[0])).toBe("409 no-sum");
    const { db } = server.store;
    const { data } = await db.selectFrom("class_lessons").select("data").executeTakeFirst();
    await db
      .insertInto("class_lessons")
      .values(range(997).map((id) => ({ class_id: teacher.id, id: `${id}`, data })))
      .execute();
    await homework({ kind: "rounds" });
    await expect(homework({ kind: "rounds" })).rejects.toThrow("class-spent");
  });

  it("makes no second pupil of one who joins again, and lets in no removed pupil's card", async () => {
    const { server, path, pupils, teach } = await classOn(await start(), ["Ann", "Ben"]);
    expect(await server.attempt(`${path}/pupils`, {}, pupils[0])).toBe("409 already-joined");
    await teach({ act: "remove", pupil: 1 });
    expect(await server.attempt(`${path}/door/card`, { card: pupils[1].token })).toBe("403 removed");
    const attempt = "a".repeat(32);
    expect(await server.post(`${path}/pupils`, { attempt })).toEqual(await server.post(`${path}/pupils`, { attempt }));
    expect((await teach({ act: "remove", pupil: 2 })).pupils).toHaveLength(1);
    expect(await server.attempt(`${path}/pupils`, { attempt })).toBe("403 removed");
  });

  it("marks a board against the exact best", async () => {
    const { server, pupils, homework, report } = await classOn(await start(), ["Ann", "Ben"]);
    const set = await homework({ kind: "boards", count: 1 });
    const [{ faces }] = (await server.get(set, pupils[0])).rounds;
    const total = (by) => faces.reduce((sum, face, die) => sum + face * by[die], 0);
    const ways = range(64).map((bits) => range(6).map((die) => ((bits >> die) & 1 ? 10 : 1)));
    const safe = ways.filter((by) => total(by) <= 100).sort((a, b) => total(b) - total(a));
    for (const [index, multipliers] of [safe[0], safe.at(-1)].entries())
      await server.post(`${set}/steps`, { step: 0, multipliers }, pupils[index]);
    expect(await report()).toMatchObject([
      { boards: 1, boardsAtBest: 1, choices: 0 },
      { boards: 1, boardsAtBest: 0 },
    ]);
  });

  it("erases all of one pupil, also as another server sees it, and nothing of the rest", async () => {
    const { server, teacher, path, pupils, turn, step, teach, homework, report, arrive } = await classOn(
      await start(),
      ["Annabel", "Ben"],
    );
    const other = server.sharesDatabase ? await server.twin() : server;
    await turn(4, 10, "31415");
    await step("next-lesson");
    await arrive();
    await turn(4, 10, "31415");
    await server.post(`${await homework({ kind: "rounds" })}/steps`, { step: 0, multipliers: [1] }, pupils[0]);
    const [ann, ben] = (await other.get(`${path}/report`, teacher)).pupils;
    for (const _ of range(2)) await teach({ act: "erase", pupil: 0 });
    expect([await report(), (await other.get(`${path}/report`, teacher)).pupils]).toEqual([[ben], [ben]]);
    expect(await everythingIn(server)).not.toMatch(new RegExp(`Annabel|${ann.name}|\\b31415\\b|${pupils[0].token}`));
    expect(await other.attempt(`${path}/pupil/arrival`, {}, pupils[0])).toBe("401 not-joined");
    expect((await step("roll")).pupils).toMatchObject([{ id: 1, total: 4 }]);
  });
});
