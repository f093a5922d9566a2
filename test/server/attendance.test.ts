import { expect, it } from "vitest";
import { classOn } from "../support/classes.ts";
import { onEachStore } from "../support/server.ts";

const MINUTE = 60_000;

onEachStore((start) => {
  /** Ann and Ben have just arrived. */
  async function lesson(rolls = 1) {
    const made = await classOn(await start(), ["Ann", "Ben"], { rolls });
    const { server, path, pupils } = made;
    const send = (pupil, route, body = {}) => server.attempt(`${path}/${route}`, body, pupils[pupil]);
    const dealt = ({ pupils }) => pupils.flatMap(({ id, total }) => (total === null ? [] : id)).sort();
    return { ...made, send, dealt, choose: (pupil, { beat }) => send(pupil, "pupil", { multiplier: 10, beat }) };
  }

  it.each(["before", "after"])("leaves out a pupil who came last night, to a lesson prepared %s", async (when) => {
    const { server, step, send, report } = await lesson();
    const prepare = () => step("next-lesson", { rules: { rolls: 1, target: 50 } });
    await step("roll");
    await prepare();
    await send(0, "pupil/arrival");
    if (when === "after") await prepare();
    await server.restart(14 * 60 * MINUTE);
    await send(1, "pupil/arrival");
    const { beat, pupils } = await step("roll", { face: 6 });
    expect(pupils).toMatchObject([{ id: 1 }]);
    // Ben goes bust, so anyone else who was dealt in would win.
    await send(1, "pupil", { multiplier: 10, beat });
    expect(await step("reveal")).toMatchObject({ closest: null, splits: [{ missing: 0 }] });
    expect((await report())[0]).toMatchObject({ lessons: 0, missed: 0 });
  });

  it("tells open pages when a pupil is no longer counted, and when they are again", async () => {
    const { server, teacher, path, pupils, send } = await lesson();
    const [projector, own] = [
      await server.socket(`${path}/teacher/live`, teacher),
      await server.socket(`${path}/pupil/live`, pupils[0]),
    ];
    await Promise.all([
      projector.next(({ view }) => view?.pupils.length === 2),
      own.next(({ view }) => view?.away === false),
    ]);
    await server.pass(21 * MINUTE);
    await Promise.all([projector.next(({ view }) => view?.pupils.length === 0), own.next(({ view }) => view?.away)]);
    await send(0, "pupil/arrival");
    await projector.next(({ view }) => view?.pupils.length === 1);
  });

  it("keeps in a pupil who goes on choosing, and the wins of one who has gone", async () => {
    const { server, step, choose, dealt } = await lesson();
    const rounds = [];
    for (const chooser of [0, 1, 1, 1]) {
      const rolled = await step("roll", { face: 4 });
      rounds.push(dealt(rolled));
      await choose(chooser, rolled);
      await step("reveal");
      await server.pass(15 * MINUTE);
      await step("next-round");
    }
    expect(rounds).toEqual([[0, 1], [0, 1], [1], [1]]);
    expect((await step("roll")).pupils).toMatchObject([
      { id: 1, wins: 3, away: false },
      { id: 0, wins: 1, away: true },
    ]);
  });

  it("leaves a hand in play whose pupil is cut off, or closes their page", async () => {
    const { server, step, send, choose } = await lesson(2);
    await choose(0, await step("roll", { face: 4 }));
    await send(0, "pupil/departure");
    await step("reveal");
    await server.pass(30 * MINUTE);
    expect(await choose(0, await step("roll", { face: 5 }))).toBe("200");
    expect((await step("reveal")).pupils).toMatchObject([{ id: 0, total: 90, wins: 1 }, { total: 9 }]);
  });

  it("deals in at the first roll a pupil who comes back, and after it at the next round", async () => {
    const { step, send, dealt, choose } = await lesson(2);
    for (const pupil of [0, 1]) await send(pupil, "pupil/departure");
    expect(dealt(await step("roll"))).toEqual([]);
    await send(0, "pupil/arrival");
    await step("reveal");
    const second = await step("roll");
    await send(1, "pupil/arrival");
    expect([await choose(0, second), await choose(1, second)]).toEqual(["200", "409 not-in-round"]);
    for (const act of ["reveal", "next-round"]) await step(act);
    expect(dealt(await step("roll"))).toEqual([0, 1]);
  });

  it("deals in at a new lesson's first roll a pupil who arrives only then", async () => {
    const { step, send, choose } = await lesson(1);
    for (const act of ["roll", "next-lesson"]) await step(act);
    const first = await step("roll");
    await send(0, "pupil/arrival");
    expect(await choose(0, first)).toBe("200");
  });

  it("keeps the teacher's word that a pupil is not here into the next lesson, until they arrive", async () => {
    const { server, path, pupils, step } = await lesson(1);
    await step("leave-out", { pupil: 0, beat: undefined });
    for (const act of ["roll", "next-lesson"]) await step(act);
    expect((await server.get(`${path}/pupil`, pupils[0])).view).toMatchObject({ away: true, leftOut: true });
    expect(await server.post(`${path}/pupil/arrival`, {}, pupils[0])).toMatchObject({ away: false, leftOut: false });
  });

  it("lets a script join, wait for a day, and choose", async () => {
    const { server, path, step } = await lesson();
    const script = await server.post(`${path}/pupils`, {});
    await server.pass(24 * 60 * MINUTE);
    const { beat } = await step("roll", { face: 4 });
    await server.post(`${path}/pupil`, { multiplier: 10, beat }, script);
    await server.restart();
    expect((await step("reveal")).pupils).toMatchObject([{ id: 2, total: 40, wins: 1 }]);
  });

  it("does not count one who joins for homework, or who takes themselves off their device", async () => {
    const { server, path, step, send, dealt } = await lesson();
    await server.post(`${path}/pupils`, { away: true });
    await send(0, "door/pupil", { pupil: 0, forget: true });
    expect(dealt(await step("roll"))).toEqual([1]);
  });
});
