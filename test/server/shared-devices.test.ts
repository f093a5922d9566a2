import { expect, it } from "vitest";
import { fillPath } from "../../src/api/pages.ts";
import { ROUTES } from "../../src/api/routes.ts";
import { range } from "../../src/core/lists.ts";
import { classOn, Device } from "../support/classes.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  /** Ann's and Ben's cards have been shown on one tablet. */
  async function shared(labels = ["Ann", "Ben"]) {
    const made = await classOn(await start(), labels);
    const tablet = new Device(made.server, made.path);
    for (const { token } of made.pupils) await tablet.send("door/card", { card: token });
    const view = () => made.server.get(`${made.path}/teacher`, made.teacher);
    return { ...made, tablet, view };
  }

  it("takes no request or socket of a shared device that does not name its pupil", async () => {
    const { server, teacher, path, pupils, tablet, step, homework, view } = await shared();
    const lesson = (await homework({ kind: "rounds" })).split("/").at(-1);
    const { beat, seq } = await step("roll");
    const bodies = {
      choose: { multiplier: 1, beat },
      answerSum: { answer: "1", beat },
      moveInPair: { game: 0, step: 0, move: "roll" },
      answerPairSum: { game: 0, step: 0, answer: "1" },
      takeHomeworkStep: { step: 0, multipliers: [1] },
      answerHomeworkSum: { step: 0, answer: "1" },
    };
    // These ask who is there, or sign someone in. Handing over has always needed a name.
    const forNobody = ["readDoor", "showCard", "joinClass", "handOver"];
    const routes = Object.entries(ROUTES).filter(
      ([id, { access }]) => ["pupil", "visitor"].includes(access) && !forNobody.includes(id),
    );
    expect(routes.length).toBeGreaterThan(7);
    const call = (device, [id, route], named = {}) => {
      const filled = fillPath(route.path, { id: teacher.id, lesson }).slice(path.length + 1);
      if (route.method === "POST") return device.send(filled, { ...bodies[id], ...named });
      return device.send(`${filled}?${new URLSearchParams(named)}`);
    };
    const stored = new Device(server, path, { "brink-pupil": pupils.map(({ token }) => token).join(".") });
    for (const device of [tablet, stored]) {
      for (const route of routes) expect((await call(device, route)).code, route[0]).toBe("pupil-needed");
      expect(await device.send("door")).toMatchObject({ me: null, others: [{ id: 0 }, { id: 1 }] });
    }
    expect((await view()).seq).toBe(seq);

    const alone = new Device(server, path);
    await alone.send("door/card", { card: pupils[1].token });
    for (const route of routes.filter(([, { form }]) => !form))
      for (const answer of [await call(tablet, route, { pupil: 0 }), await call(alone, route)])
        expect(answer.code, route[0]).toBe(route[0].includes("Pair") ? "stale-step" : undefined);
  });

  it("says whom a card or a join has signed in, and loses neither when two tabs sign in at once", async () => {
    const { server, path, pupils } = await shared();
    const tablet = new Device(server, path);
    const answers = await Promise.all([
      ...pupils.map(({ token }) => tablet.send("door/card", { card: token })),
      tablet.send("pupils", {}),
    ]);
    expect(answers.map(({ pupil }) => pupil)).toEqual([0, 1, 2]);
    expect(await tablet.pupils()).toEqual([0, 1, 2]);
  });

  it("gives a join that is sent again its pupil, though the first one's cookie arrived", async () => {
    const { server, path } = await shared([]);
    const [phone, wish] = [new Device(server, path), { attempt: "a".repeat(32) }];
    expect(await phone.send("pupils", wish)).toEqual(await phone.send("pupils", wish));
  });

  it("opens the cookies of both releases, and takes one pupil at a time off them", async () => {
    const { server, path, pupils } = await shared();
    const [ann, ben, cy] = [...pupils, await server.post(`${path}/pupils`, {})].map(({ token }) => token);
    for (const value of [cy, `.${cy}`])
      expect((await new Device(server, path, { "brink-pupil": value }).send("pupil")).view.id).toBe(2);
    const tablet = new Device(server, path, { "brink-pupil": [cy, ben, ann].join(".") });
    await tablet.send("pupil/arrival", { pupil: 1 });
    expect(await tablet.pupils()).toEqual([0, 1, 2]);
    for (const pupil of [0, 1]) await tablet.send("door/pupil", { pupil, forget: true });
    expect(tablet.headers.cookie).not.toMatch(`${ann}|${ben}`);
    expect(await tablet.pupils()).toEqual([2]);
  });

  it("does not pass a request to the other pupil when one's card is replaced", async () => {
    const { tablet, teach } = await shared();
    await teach({ act: "replace-card", pupil: 1 });
    expect((await tablet.send("pupil/arrival", { pupil: 1 })).code).toBe("not-joined");
    expect((await tablet.send("pupil/arrival", {})).code).toBe("pupil-needed");
  });

  it("keeps a device's latest sixty pupils", async () => {
    const { tablet } = await shared(range(62).map((number) => `Pupil ${number}`));
    expect(await tablet.pupils()).toEqual(range(62).slice(2));
  });

  it("lists a removed pupil in later lessons too, until they are let back in", async () => {
    const { tablet, teach, step } = await shared();
    await teach({ act: "remove", pupil: 0 });
    await step("roll");
    expect(await step("next-lesson")).toMatchObject({ pupils: [], absent: [{ id: 1 }], removed: [{ id: 0 }] });
    expect(await teach({ act: "readmit", pupil: 0 })).toMatchObject({ absent: [{ id: 0 }, { id: 1 }], removed: [] });
    expect(await tablet.send("pupil/arrival", { pupil: 0 })).toMatchObject({ id: 0, away: false });
  });

  it("lets a new child join on a removed pupil's tablet, in the teacher's sight, until she removes them too", async () => {
    const { server, teacher, path, tablet, teach, view, cards } = await shared(["Ann"]);
    const join = () => tablet.send("pupils", { another: true });
    await teach({ act: "remove", pupil: 0 });
    expect((await tablet.send("pupils", {})).code).toBe("removed");
    expect((await tablet.send("door/pupil", { pupil: 0, forget: true })).code).toBe("removed");
    expect(await join()).toMatchObject({ pupil: 1 });
    await server.post(`${path}/pupils`, {});
    await server.restart();
    const marks = (pupils) => pupils.map(({ onRemovedDevice }) => onRemovedDevice);
    expect(marks((await view()).pupils)).toEqual([true, false]);
    expect(marks((await server.get(`${path}/desk`, teacher)).roster)).toEqual([false, true, false]);
    expect((await tablet.send("pupil?pupil=0")).code).toBe("removed");

    await teach({ act: "remove", pupil: 1 });
    expect((await join()).code).toBe("card-needed");
    expect(await tablet.send("door/card", { card: (await cards())[0].card })).toMatchObject({ pupil: 2 });
    await teach({ act: "readmit", pupil: 1 });
    expect(marks((await teach({ act: "label", pupil: 1, label: "Ben" })).pupils)).toEqual([false, false]);
    await teach({ act: "switch", switches: { locked: true } });
    expect((await join()).code).toBe("class-locked");
  });
});
