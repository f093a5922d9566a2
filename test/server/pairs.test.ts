import Papa from "papaparse";
import { expect, it } from "vitest";
import { PAIRS_LAST_MS } from "../../src/classroom/pairs.ts";
import { parseMoves } from "../../src/games/notation.ts";
import { target100 } from "../../src/games/target-100/referee.ts";
import { classOn } from "../support/classes.ts";
import { eventually } from "../support/client.ts";
import { onEachStore } from "../support/server.ts";

const RULES = { rolls: 2, target: 200 };

async function inPairs(server, pairs = [[0, 1], [2]]) {
  const made = await classOn(server, ["Ann", "Ben", "Cy"], RULES);
  const { path, pupils, teach, step } = made;
  await teach({ act: "switch", switches: { adding: true } });
  await step("pair", { pairs });
  async function board(device) {
    const { pair, rules } = (await server.get(`${path}/pupil`, pupils[device])).view;
    const { steps, position } = parseMoves(target100(rules), pair.moves).value;
    return { at: { game: pair.game, step: steps.length }, position };
  }
  const send = (device, route, body) => server.attempt(`${path}/pupil/pair/${route}`, body, pupils[device]);
  /** Whoever is to play adds a roll as is, on this device, and is out by `error`. */
  async function turn(device, error = 0) {
    await send(device, "moves", { ...(await board(device)).at, move: "roll" });
    const { at, position } = await board(device);
    await send(device, "moves", { ...at, move: "x1" });
    const answer = String(position.hands[position.toMove].total + position.face + error);
    return server.post(`${path}/pupil/pair/sums`, { ...at, answer }, pupils[device]);
  }
  const tallies = async () => (await made.report()).map(({ sums, rightFirstTime }) => `${rightFirstTime}/${sums}`);
  const kinds = async () => (await server.get(`${path}/desk`, made.teacher)).lessons.map(({ kind }) => kind);
  return { ...made, board, send, turn, lessonTurn: made.turn, tallies, kinds };
}

const rowsOf = (lines) => Papa.parse(lines.join("\r\n"), { header: true, skipEmptyLines: true }).data;

onEachStore((start) => {
  it("keeps each child's work under that child, through a restart, a new lesson and a partner's erasure", async () => {
    const { server, teacher, path, pupils, teach, step, turn, tallies, kinds, file } = await inPairs(await start());
    expect([await turn(1), await turn(1, 1)]).toEqual([
      { right: true, slip: null },
      { right: false, slip: expect.any(String) },
    ]);
    await turn(2);
    await server.restart();
    await turn(0);
    await turn(0, 1);
    expect(await tallies()).toEqual(["2/2", "0/2", "1/1"]);
    await teach({ act: "erase", pupil: 2 });
    await step("next-lesson");
    await server.restart();
    expect([await tallies(), await kinds()]).toEqual([["2/2", "0/2"], ["pairs"]]);
    expect(rowsOf(await file("report.csv"))).toMatchObject([
      { Kind: "pair play", "Teacher's note": "Ann", Finished: "1", Sums: "2", "Right first time": "2" },
      { Kind: "pair play", "Teacher's note": "Ben", Finished: "1", Sums: "2", "Right first time": "0" },
    ]);
    const [work] = (await server.get(`${path}/report/1`, teacher)).work;
    expect(work).toMatchObject({ kind: "pairs", rounds: [{ multipliers: [1, 1] }], wrongSums: [{}, {}] });
    const [first, second] = work.rounds[0].faces;
    expect(rowsOf(await file(`results.csv?lesson=${work.id}`))).toMatchObject([
      { "Teacher's note": "Ann", Date: work.at.slice(0, 10) },
      { "Teacher's note": "Ben", "Roll 2": String(second), Total: String(first + second) },
    ]);
    expect((await server.request("GET", `/api${path}/homework/${work.id}`, undefined, pupils[0])).status).toBe(404);
    await teach({ act: "erase", pupil: 1 });
    const stored = await server.store.db.selectFrom("class_work").select("pupil").execute();
    expect([stored, await tallies()]).toEqual([[{ pupil: 0 }], ["2/2"]]);
  });

  it("makes one move of two devices' presses, and takes none from outside the pair", async () => {
    const { server, board, send } = await inPairs(await start());
    const { at } = await board(0);
    await Promise.all([0, 1, 0, 1].map((device) => send(device, "moves", { ...at, move: "roll" })));
    const rolled = (await board(1)).at;
    expect(rolled.step).toBe(1);
    expect(await send(0, "moves", { ...rolled, move: "x3" })).toBe("409 illegal-move");
    expect(await send(0, "moves", { ...rolled, move: "again" })).toBe("409 illegal-move");
    expect(await send(0, "moves", { ...rolled, move: "x1", face: 6 })).toMatch(/^400/);
    expect(await send(2, "moves", { ...rolled, move: "x1" })).toBe("409 stale-step");
    expect(await send(0, "sums", { ...rolled, answer: "1" })).toBe("409 no-sum");
    const both = await Promise.all(["x1", "x10"].map((move, device) => send(device, "moves", { ...rolled, move })));
    expect(both.filter((answer) => answer === "409 stale-step")).toHaveLength(1);
    expect((await board(0)).at.step).toBe(2);
    expect(await server.store.db.selectFrom("rolls").selectAll().execute()).toEqual([]);
  });

  it("stores pair play once, as it ends or after it has lapsed, and the lesson carries on", async () => {
    const { server, step, turn, lessonTurn, tallies, kinds } = await inPairs(await start());
    await step("end-pairs");
    await lessonTurn(3, 1, "3");
    await step("pair", { pairs: [[0, 1]] });
    await turn(0);
    await step("pair", { pairs: [[1, 2]] });
    await turn(2);
    expect([await kinds(), await tallies()]).toEqual([[], ["2/2", "1/1", "0/0"]]);
    expect(await step("end-pairs")).toMatchObject({ pairs: null, phase: "shown", faces: [3] });
    await step("pair", { pairs: [[2]] });
    await turn(2);
    await server.skip(PAIRS_LAST_MS);
    await step("pair", { pairs: [[2]] });
    expect([await kinds(), await tallies()]).toEqual([
      ["pairs", "pairs"],
      ["2/2", "1/1", "1/1"],
    ]);
  });

  it("tells the desk who is stuck, in a lesson and in pairs, and tells the projector and pupils nothing", async () => {
    const { server, teacher, path, pupils, step, turn } = await inPairs(await start());
    const [desk, projector] = await Promise.all(
      ["stuck", "teacher"].map((route) => server.socket(`${path}/${route}/live`, teacher)),
    );
    const latest = () => desk.messages.findLast(({ view }) => view)?.view.stuck;
    const stuck = (count) => eventually(() => latest()?.length === count && latest());
    await stuck(0);
    await turn(1, 7770);
    expect(await stuck(1)).toMatchObject([{ pupil: 0, total: 0, answers: [{ slip: "other" }] }]);
    await step("end-pairs");
    await stuck(0);

    const answer = (total, beat) => server.post(`${path}/pupil/sums`, { answer: total, beat }, pupils[1]);
    for (const [face, wrong, right] of [
      [6, "7776", "6"],
      [5, "1"],
    ]) {
      const { beat } = await step("roll", { face });
      await server.post(`${path}/pupil`, { multiplier: 1, beat }, pupils[1]);
      await answer(wrong, beat);
      await step("reveal");
      expect(await stuck(1)).toMatchObject([{ pupil: 1, points: face, answers: [{ answer: Number(wrong) }] }]);
      if (!right) break;
      await answer(right, beat);
      await stuck(0);
    }
    expect((await server.get(`${path}/stuck`, teacher)).stuck).toEqual([
      { pupil: 1, total: 6, points: 5, answers: [{ answer: 1, slip: "no-carry" }] },
    ]);
    await step("next-round");
    await stuck(0);
    await projector.next(({ view }) => view?.round === 2);
    expect(JSON.stringify(projector.messages)).not.toMatch(/:777|slip|stuck|"Ann"|"Ben"/);
    expect((await server.request("GET", `/api${path}/stuck`, undefined, pupils[0])).status).toBe(403);
    await expect(server.socket(`${path}/stuck/live`, pupils[0])).rejects.toThrow("403");
  });

  it("keeps a partner here while the pair plays, and has their work to download or to end when it lapses", async () => {
    const { server, path, teacher, step, turn, file, kinds } = await inPairs(await start());
    for (const _ of [1, 2, 3, 4]) {
      server.time.ahead += 9 * 60_000;
      await turn(0);
    }
    const [{ at, timeline }] = (await server.get(`${path}/report/1`, teacher)).work;
    expect(Math.floor((Date.parse(timeline[0].at) - Date.parse(at)) / 60_000)).toBe(18);
    const view = () => server.get(`${path}/teacher`, teacher);
    expect((await view()).pupils.map(({ id }) => id)).toEqual([0, 1]);
    expect(rowsOf(await file("results.csv")).map((row) => row["Teacher's note"])).toEqual(["Ann", "Ben"]);
    server.time.ahead += PAIRS_LAST_MS;
    expect(await view()).toMatchObject({ pairs: null, pairsLapsed: true });
    expect([(await step("end-pairs")).pairsLapsed, await kinds()]).toEqual([false, ["pairs"]]);
  });

  it("names nobody as stuck who has gone home", async () => {
    const { server, path, teacher, turn } = await classOn(await start(), ["Ann"]);
    await turn(4, 1, "5");
    const stuck = async () => (await server.get(`${path}/stuck`, teacher)).stuck.length;
    expect(await stuck()).toBe(1);
    server.time.ahead += 3_600_000;
    expect(await stuck()).toBe(0);
  });
});
