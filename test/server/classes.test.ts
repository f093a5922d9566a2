import { expect, it, onTestFinished, vi } from "vitest";
import { verify } from "../../src/records/verify.ts";
import { LiveClass } from "../../src/server/streams/live-class.ts";
import { appendClassEvent } from "../../src/store/classes.ts";
import { inEnglish } from "../../src/words/english.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  async function classOf(count, rules?) {
    const server = await start();
    const teacher = await server.post("/classes", { rules });
    const path = `/classes/${teacher.id}`;
    const view = () => server.get(`${path}/teacher`, teacher);
    const join = (name?) => server.post(`${path}/pupils`, { name });
    return {
      server,
      teacher,
      path,
      view,
      join,
      pupils: await Promise.all(Array.from({ length: count }, () => join())),
      step: async (act, more?) => server.post(`${path}/teacher`, { act, beat: (await view()).beat, ...more }, teacher),
      turnOn: (switches) => server.post(`${path}/teacher`, { act: "switch", switches }, teacher),
      choose: (pupil, multiplier, beat) => server.attempt(`${path}/pupil`, { multiplier, beat }, pupil),
    };
  }

  it("loses none of sixty choices made in the same instant, on one server or two", async () => {
    const { server, teacher, path, pupils, step, view } = await classOf(60);
    const other = server.sharesDatabase ? await server.twin() : server;
    const serverOf = (index) => (index % 2 ? other : server);
    const sockets = await Promise.all(
      pupils.map((pupil, index) => serverOf(index).socket(`${path}/pupil/live`, pupil)),
    );
    const projector = await other.socket(`${path}/teacher/live`, teacher);
    expect(new Set((await view()).pupils.map(({ name }) => name)).size).toBe(60);
    for (let turn = 0; turn < 6; turn++) {
      const { beat } = await step("roll", { face: 2 });
      await Promise.all(sockets.map((socket) => socket.next((message) => message.view?.beat === beat)));
      const choices = pupils.map((pupil, index) =>
        serverOf(index).attempt(`${path}/pupil`, { multiplier: index % 6 > turn ? 10 : 1, beat }, pupil),
      );
      expect(await Promise.all(choices)).toEqual(Array(60).fill("200"));
      await projector.next(
        (message) => message.view?.beat === beat && message.view.pupils.every(({ chosen }) => chosen),
      );
      expect((await step("reveal")).splits[turn]).toEqual({ counts: [10 * (turn + 1), 50 - 10 * turn], missing: 0 });
    }
    const ends = await Promise.all(sockets.map((socket) => socket.next((message) => message.view?.phase === "over")));
    expect(ends.map((end) => end.view.hand.total)).toEqual(pupils.map((_, index) => 12 + 18 * (index % 6)));
    expect(ends.map((end) => end.view.wins)).toEqual(pupils.map((_, index) => Number(index % 6 === 4)));
    expect((await server.get("/rolls")).rolls).toEqual([]);
  });

  it("keeps choices private, adds a missing one as is, and seats a latecomer next round", async () => {
    const { server, path, pupils, step, view, join, choose } = await classOf(2, { rolls: 1 });
    const { beat } = await step("roll", { face: 4 });
    const late = await join();
    expect(await choose(late, 10, beat)).toBe("409 not-in-round");
    expect(await choose(pupils[0], 7, beat)).toBe("400 unknown-move");
    await choose(pupils[0], 1, beat);
    await choose(pupils[0], 10, beat);
    const { name } = (await server.get(`${path}/pupil`, pupils[0])).view;
    expect(JSON.stringify(await server.get(`${path}/pupil`, pupils[1]))).not.toContain(name);
    expect((await view()).pupils.map(({ total }) => total)).toEqual([0, 0, null]);
    await server.restart();
    expect((await step("reveal")).pupils).toMatchObject([{ name, total: 40, wins: 1 }, { total: 4 }, { total: null }]);
    expect(await choose(pupils[1], 10, beat)).toBe("409 stale-beat");
    await expect(step("replay", { beat })).rejects.toThrow("stale-beat");
    await step("replay");
    const replay = await step("roll");
    expect(replay).toMatchObject({ round: 2, faces: [4] });
    expect(await choose(late, 10, replay.beat)).toBe("200");
    expect(await step("retract")).toMatchObject({ phase: "ready", faces: [] });
    expect(await choose(late, 10, replay.beat)).toBe("409 stale-beat");
  });

  it("lets only its teacher lock it, remove a pupil and see its results", async () => {
    const { server, teacher, path, pupils, turnOn, join, view } = await classOf(1);
    for (const stranger of [undefined, pupils[0], await server.gm()]) {
      for (const route of ["teacher", "results.csv"])
        expect((await server.request("GET", `/api${path}/${route}`, undefined, stranger)).status).toBe(403);
      expect(await server.attempt(`${path}/deletion`, {}, stranger)).toBe("403 not-teacher");
      await expect(server.socket(`${path}/teacher/live`, stranger)).rejects.toThrow("403");
    }
    await join("Not allowed");
    expect(JSON.stringify(await view())).not.toContain("Not allowed");
    const socket = await server.socket(`${path}/pupil/live`, pupils[0]);
    await server.post(`${path}/teacher`, { act: "remove", pupil: 0 }, teacher);
    expect(await socket.closed).toBe(1008);
    expect(await server.attempt(`${path}/pupils`, {}, pupils[0])).toBe("403 removed");
    await turnOn({ locked: true });
    await expect(join()).rejects.toThrow("class-locked");
  });

  it("keeps a removed winner's round as it was, and lets them back in", async () => {
    const { server, teacher, path, step, view, join, choose } = await classOf(0, { rolls: 1, faces: [0, 9] });
    const [winner, other] = [await join(), await join()];
    await choose(winner, 10, (await step("roll", { face: 9 })).beat);
    const before = await step("reveal");
    const csv = async () => (await server.request("GET", `/api${path}/results.csv`, undefined, teacher)).text;
    const results = await csv();
    expect(results).toContain(",9,10,90,no,90,yes,");
    const teach = (act, who = teacher) => server.attempt(`${path}/teacher`, { act, pupil: 0 }, who);
    await teach("remove");
    await server.restart();
    expect(await view()).toMatchObject({ closest: 90, pupils: [{ total: 9, wins: 0 }], removed: [before.pupils[0]] });
    expect((await server.get(`${path}/pupil`, other)).view).toMatchObject({ closest: 90, wins: 0 });
    expect(await csv()).toBe(results);
    await step("next-round");
    expect(await teach("readmit", winner)).toBe("403 not-teacher");
    expect(await teach("readmit")).toMatch(/^200/);
    expect(await teach("readmit")).toBe("409 not-removed");
    expect((await server.get(`${path}/pupil`, winner)).view).toMatchObject({ name: before.pupils[0].name, wins: 1 });
    expect(await choose(winner, 10, (await step("roll")).beat)).toBe("200");
    expect(await csv()).toBe(`${results}"Round 2 is not finished, so it is left out."${",".repeat(13)}\r\n`);
  });

  it("stores nothing of a choice that was on its way when its pupil was removed", async () => {
    const { server, teacher, pupils, step, view, choose } = await classOf(1);
    const { beat, seq } = await step("roll");
    // The removal commits after the pupil is recognised, and before their choice is decided.
    const { store } = server;
    const { write } = LiveClass.prototype;
    const spy = vi.spyOn(LiveClass.prototype, "write").mockImplementationOnce(async function (...given) {
      await appendClassEvent(store.db, teacher.id, seq + 1, { type: "removed", pupil: 0 });
      return write.call(this, ...given);
    });
    onTestFinished(() => spy.mockRestore());
    expect(await choose(pupils[0], 10, beat)).toBe("403 removed");
    expect((await view()).seq).toBe(seq + 1);
  });

  it("finds a class by a code typed in any script's digits", async () => {
    const { server, teacher } = await classOf(0);
    await server.store.db.updateTable("classes").set({ code: "B34C79" }).execute();
    for (const code of ["b٣٤ c٧٩", "B۳۴C۷۹", "B३४-C७९", "Ｂ３４Ｃ７９"])
      expect(await server.post("/classes/lookup", { code })).toEqual({ id: teacher.id });
  });

  it("writes results that a spreadsheet reads as text and exact numbers", async () => {
    const { server, teacher, path, step, turnOn, join, choose } = await classOf(0, {
      target: 9.9,
      rolls: 2,
      multipliers: [0.1, 1],
    });
    await turnOn({ typedNames: true });
    const pupil = await join("=1+1, Zoë");
    await expect(join("=1+1, ZOË")).rejects.toThrow("name-taken");
    for (const face of [1, 2]) {
      await choose(pupil, 0.1, (await step("roll", { face })).beat);
      await step("reveal");
    }
    const row = async (query) =>
      (await server.request("GET", `/api${path}/results.csv${query}`, undefined, teacher)).text
        .replace(/\d{4}-\d\d-\d\d/, "DAY")
        .split("\r\n");
    expect(await row("")).toEqual([
      expect.stringMatching(/^\uFEFFRound,Pupil,Roll 1,/),
      `1,"'=1+1, Zoë",1,0.1,2,0.1,0.3,no,0.3,yes,0,no,1,0.3,DAY,`,
      "",
    ]);
    expect((await row("?decimal=comma"))[1]).toBe(`1;"'=1+1, Zoë";1;0,1;2;0,1;0,3;no;0,3;yes;0;no;1;0,3;DAY;`);
  });

  it("leaves nothing of a class that is deleted, or thirty days old", async () => {
    const { server, teacher, path } = await classOf(2);
    const kept = await server.post("/classes", {});
    await server.post(`/classes/${kept.id}/pupils`, {});
    const stored = async () => [
      ...(await server.store.db.selectFrom("classes").select("id").execute()),
      ...(await server.store.db.selectFrom("class_events").select("class_id as id").execute()),
    ];
    await server.post(`${path}/deletion`, {}, teacher);
    await server.pass(29 * 86_400_000);
    expect(await stored()).toEqual([{ id: kept.id }, { id: kept.id }]);
    await server.pass(86_400_000);
    expect(await stored()).toEqual([]);
  });

  it("throttles wrong codes alone, and never a class's own link", async () => {
    const { server, view, join, teacher } = await classOf(0);
    const { code } = await view();
    const tries = (count, typed) =>
      Promise.all(Array.from({ length: count }, () => server.attempt("/classes/lookup", { code: typed })));
    expect(
      await server.post("/classes/lookup", { code: ` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)}` }),
    ).toEqual({ id: teacher.id });
    await tries(150, "AAAAAA");
    expect(new Set(await tries(200, code))).toEqual(new Set(["200"]));
    expect(await tries(251, "AAAAAA")).toContain("429 rate-limited");
    await join();
    server.time.ahead += 61_000;
    expect(await tries(1, code)).toEqual(["200"]);
  });

  it("plays, records and verifies a table under house rules", async () => {
    const server = await start();
    const players = await server.players(2);
    const rules = { target: 9.9, rolls: 3, multipliers: [1, 0.1], faces: [0, 2, 4, 8] };
    const table = await server.playOut(await server.seated({ game: "target-100", rules }, players), players);
    const { rules: recorded, ...record } = await server.get(`/tables/${table.id}/record`);
    expect(inEnglish(verify({ ...record, rules: recorded }).value.summary)).toContain("Target 9.9");
    expect(verify(record).ok).toBe(false);
    expect((await server.post(`/tables/${table.id}/rematch`, {}, players[0])).rules).toEqual({
      ...rules,
      multipliers: [0.1, 1],
    });
    expect(await server.attempt("/tables", { game: "target-100", rules: { rolls: 99 } }, players[0])).toBe(
      "400 bad-rules",
    );
    expect(await server.attempt("/tables", { game: "darkhound-jack", rules: {} }, players[0])).toBe("400 bad-rules");
  });
});
