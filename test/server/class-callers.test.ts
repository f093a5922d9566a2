import { expect, it, onTestFinished, vi } from "vitest";
import { fillPath } from "../../src/api/pages.ts";
import { ROUTES } from "../../src/api/routes.ts";
import { LiveClass } from "../../src/server/streams/live-class.ts";
import { appendClassEvent } from "../../src/store/classes.ts";
import { Device } from "../support/classes.ts";
import { onEachStore } from "../support/server.ts";

const DAY = 86_400_000;

/** From now on, each statement on a class's tables that reaches the database, as "VERB table". */
function statementsOn({ store }) {
  const spy = vi.spyOn(Object.getPrototypeOf(store.db.getExecutor()), "executeQuery");
  onTestFinished(() => spy.mockRestore());
  return () =>
    spy.mock.calls
      // The timekeeper looks for expired classes in its own time.
      .filter(([{ sql }]) => !sql.includes('"expires_at" <='))
      .flatMap(([{ sql }]) => /^(\w+) .*?"(class(?:es|_\w+))"/.exec(sql)?.slice(1).join(" ") ?? []);
}

onEachStore((start) => {
  /** Ann and Ben share a tablet. The first roll is on show, and homework is set. */
  async function lesson() {
    const server = await start();
    const teacher = await server.post("/classes", {});
    const path = `/classes/${teacher.id}`;
    const [ann, ben] = [await server.post(`${path}/pupils`, {}), await server.post(`${path}/pupils`, {})];
    const teach = (command) => server.post(`${path}/teacher`, command, teacher);
    const { beat } = await teach({ act: "roll", beat: 0 });
    const dueAt = new Date(Date.now() + DAY).toISOString();
    const homework = await server.post(`${path}/homework`, { kind: "rounds", count: 1, dueAt }, teacher);
    const tablet = { cookie: `brink-pupil=${ann.token}.${ben.token}` };
    const choose = (pupil, on = server) => on.attempt(`${path}/pupil`, { multiplier: 10, beat }, pupil);
    return { server, teacher, path, ann, ben, teach, beat, dueAt, homework, tablet, choose };
  }

  it("reads the class once for a choice, with its sockets open", async () => {
    const { server, teacher, path, ann, choose } = await lesson();
    const [projector, own] = [
      await server.socket(`${path}/teacher/live`, teacher),
      await server.socket(`${path}/pupil/live`, ann),
    ];
    await Promise.all([projector, own].map((socket) => socket.next(({ view }) => view)));
    const statements = statementsOn(server);
    expect(await choose(ann)).toBe("200");
    await projector.next(({ view }) => view?.pupils.some(({ chosen }) => chosen));
    await own.next(({ view }) => view?.choice === 10);
    // The update locks the class's row, and returns it.
    expect(statements()).toEqual(["update classes", "select class_events", "insert class_events"]);
  });

  it("takes no lock for a stranger, nor twice for a pupil who was removed unannounced", async () => {
    const { server, teacher, path, ann, choose } = await lesson();
    const { seq } = await server.get(`${path}/teacher`, teacher);
    await appendClassEvent(server.store.db, teacher.id, seq + 1, { type: "removed", pupil: 0 });
    expect(await choose(ann)).toBe("403 removed");
    const statements = statementsOn(server);
    expect([await choose(ann), await choose({ token: "a-guess" })]).toEqual(["403 removed", "401 not-joined"]);
    expect(new Set(statements())).toEqual(new Set(["select classes", "select class_events"]));
  });

  it("refuses no pupil on the word of a stale copy, and drops none from their tablet", async () => {
    const { server, teacher, path, ann, teach, choose } = await lesson();
    const other = server.sharesDatabase ? await server.twin() : server;
    await teach({ act: "remove", pupil: 0 });
    await other.get(`${path}/teacher`, teacher);
    await teach({ act: "readmit", pupil: 0 });
    expect(await choose(ann, other)).toBe("200");

    const { token } = await server.post(`${path}/pupils`, {});
    const tablet = new Device(other, path, { "brink-pupil-0": ann.token, "brink-pupil-2": token });
    await tablet.send("pupil/arrival", { pupil: 0 });
    expect(await tablet.pupils()).toEqual([0, 2]);
  });

  it("stores no choice in a class that has expired, though it is still in memory", async () => {
    const { server, ann, choose } = await lesson();
    await server.store.db.updateTable("classes").set({ expires_at: 1 }).execute();
    expect(await choose(ann)).toBe("404 not-found");
  });

  it("checks every teacher's and pupil's write again as it is stored", async () => {
    const { server, teacher, ann, beat, dueAt, homework } = await lesson();
    const { db } = server.store;
    const bodies = {
      teach: { act: "reveal", beat },
      choose: { multiplier: 1, beat },
      answerSum: { answer: "1", beat },
      moveInPair: { game: 0, step: 0, move: "roll" },
      answerPairSum: { game: 0, step: 0, answer: "1" },
      setHomework: { kind: "rounds", count: 1, dueAt },
      moveDeadline: { dueAt },
      inviteColleague: { name: "Mr Okoro" },
      takeHomeworkStep: { step: 0, multipliers: [1] },
      handOver: { pupil: 0, forget: true },
      answerHomeworkSum: { step: 0, answer: "1" },
    };
    const row = await db.selectFrom("classes").selectAll().executeTakeFirst();
    let { seq } = await server.get(`/classes/${teacher.id}/teacher`, teacher);
    const append = (event) => appendClassEvent(db, teacher.id, ++seq, event);
    const setKey = (teacher_key) => db.updateTable("classes").set({ teacher_key }).execute();
    const callers = {
      teacher: [teacher, "403 not-teacher", () => setKey(""), () => setKey(row.teacher_key)],
      pupil: [
        ann,
        "403 removed",
        () => append({ type: "removed", pupil: 0 }),
        () => append({ type: "readmitted", pupil: 0, name: "Ann" }),
      ],
    };
    const { write } = LiveClass.prototype;
    const spy = vi.spyOn(LiveClass.prototype, "write");
    onTestFinished(() => spy.mockRestore());
    const writes = Object.entries(ROUTES).filter(([, { method, access }]) => method === "POST" && access in callers);
    expect(writes.length).toBeGreaterThan(10);
    for (const [id, { path, access }] of writes) {
      const [caller, refusal, revoke, restore] = callers[access];
      spy.mockImplementationOnce(async function (...given) {
        await revoke();
        return write.call(this, ...given);
      });
      const filled = fillPath(path, { id: teacher.id, lesson: homework.id, colleague: homework.id });
      expect(await server.attempt(filled, bodies[id] ?? {}, caller), id).toBe(refusal);
      await restore();
    }
  });

  it("answers a shared tablet for the pupil whom it names, and for none that it does not hold", async () => {
    const { server, path, teach, homework, tablet } = await lesson();
    const read = async (route) =>
      (await server.request("GET", `/api${path}/${route}`, undefined, undefined, tablet)).body;
    for (const [query, id] of [
      ["?pupil=0", 0],
      ["?pupil=1", 1],
    ]) {
      const socket = await server.socket(`${path}/pupil/live${query}`, undefined, tablet);
      expect((await socket.next(({ view }) => view)).view.id).toBe(id);
      expect((await read(`pupil${query}`)).view.id).toBe(id);
      expect((await read(`homework/${homework.id}${query}`)).pupil.id).toBe(id);
      expect(await read(`door${query}`)).toMatchObject({ me: { id }, others: [{ id: 1 - id }] });
    }

    await server.post(`${path}/pupils`, {});
    for (const route of ["pupil", "pupil/live", `homework/${homework.id}`]) {
      expect((await read(`${route}?pupil=2`)).code, route).toBe("not-joined");
      for (const bad of ["Ann", "", "-1"]) expect((await read(`${route}?pupil=${bad}`)).code, route).toBe("bad-input");
    }
    expect(await read("door?pupil=2")).toMatchObject({ me: null, others: [{ id: 0 }, { id: 1 }], homework: [] });
    await teach({ act: "remove", pupil: 1 });
    expect((await read("pupil?pupil=1")).code).toBe("removed");
    expect(await read("door?pupil=1")).toMatchObject({ me: { id: 1 }, others: [{ id: 0 }], homework: [] });
  });
});
