import { expect } from "vitest";
import { classOn } from "../../support/classes.ts";
import { codeOf, reason } from "../../support/community.ts";
import { expectCount, found, inDays, newName, tracked } from "./checks.ts";

async function newClass(server) {
  const teacher = await server.post("/classes", { rules: { rolls: 2 } });
  const path = `/classes/${teacher.id}`;
  const teach = (command) => server.post(`${path}/teacher`, command, teacher);
  const { beat } = await teach({ act: "enrol", labels: ["Ann"] });
  const pupil = { token: (await server.post(`${path}/cards`, {}, teacher)).cards[0].card };
  return { teacher, path, teach, pupil, beat };
}

async function teaching({ server, later, count }) {
  let { teacher, path, teach, pupil, beat } = await newClass(server);
  const watcher = await server.socket(`${path}/teacher/live`, teacher);
  let sums = 0;
  later(async () => {
    const view = await server.get(`${path}/teacher`, teacher);
    expectCount(view.beat, beat);
    expect(view.seq).toBeGreaterThanOrEqual(watcher.messages.at(-1)?.view.seq ?? 0);
    // A lesson is in hand or put away, never both or neither.
    const { sums: stored, rightFirstTime, missed } = await server.get(`${path}/report/0`, teacher);
    expectCount(stored, sums);
    expect([rightFirstTime, missed]).toEqual([stored, 0]);
  });
  for (;;) {
    await server.post(`${path}/pupil/arrival`, {}, pupil);
    for (const answer of ["30", "60"]) {
      ({ beat } = await teach({ act: "roll", face: 3, beat }));
      await server.post(`${path}/pupil`, { multiplier: 10, beat }, pupil);
      await server.post(`${path}/pupil/sums`, { answer, beat }, pupil);
      sums++;
      count();
      ({ beat } = await teach({ act: "reveal", beat }));
    }
    ({ beat } = await teach({ act: "next-lesson", beat }));
  }
}

async function atHome({ server, later, count }) {
  const { teacher, path, pupil } = await newClass(server);
  for (;;) {
    const { id } = await server.post(`${path}/homework`, { kind: "rounds", count: 6, dueAt: inDays(1) }, teacher);
    let view = await server.get(`${path}/homework/${id}`, pupil);
    later(async () => {
      const stored = await server.get(`${path}/homework/${id}`, pupil);
      expectCount(stored.step, view.step);
      const [seen, kept] = [view, stored].map(({ rounds }) => rounds.flatMap(({ faces }) => faces));
      expect(kept.slice(0, seen.length)).toEqual(seen);
    });
    while (view.step < 12) {
      view = await server.post(`${path}/homework/${id}/steps`, { step: view.step, multipliers: [1] }, pupil);
      count();
    }
  }
}

/** Two pupils each make one wrong sum, and pair play ends. Their work is in hand or put away, never both or neither. */
async function inPairs({ server, later, count }) {
  const { teacher, path, pupils, teach, step, report } = await classOn(server, ["Ann", "Ben"]);
  await teach({ act: "switch", switches: { adding: true } });
  const watcher = await server.socket(`${path}/stuck/live`, teacher);
  const sums = [0, 0];
  const act = tracked(later, { sums: [...sums], lessons: 0 }, async () => {
    const { seq } = await server.get(`${path}/stuck`, teacher);
    expect(seq).toBeGreaterThanOrEqual(Math.max(0, ...watcher.messages.map(({ view }) => view?.seq ?? 0)));
    const { lessons } = await server.get(`${path}/desk`, teacher);
    return { sums: (await report()).map((pupil) => pupil.sums), lessons: lessons.length };
  });
  for (let lessons = 1; ; lessons++) {
    await step("pair", { pairs: [[0, 1]] });
    const { game, names } = (await server.get(`${path}/pupil`, pupils[0])).view.pair;
    const { roster } = await server.get(`${path}/desk`, teacher);
    const send = (route, body) => server.post(`${path}/pupil/pair/${route}`, { game, ...body }, pupils[0]);
    for (const [seat, name] of names.entries()) {
      await send("moves", { step: 2 * seat, move: "roll" });
      await send("moves", { step: 2 * seat + 1, move: "x10" });
      sums[roster.find((pupil) => pupil.name === name).id]++;
      await act({ sums: [...sums] }, () => send("sums", { step: 2 * seat + 1, answer: "99" }));
    }
    await act({ lessons }, () => step("end-pairs"));
    count();
  }
}

/** A class from its first pupil to its deletion, with all that is done at its desk. */
async function overATerm({ server, later, count }) {
  for (;;) {
    const { key, path, cards } = await classOn(server, ["Ann"]);
    const first = { name: null, size: 1, here: 1, dueAt: null, sums: 0, colleagues: [] };
    const act = tracked(later, first, async () => {
      const desk = await found(server, `${path}/desk`, key);
      if (!desk) return gone;
      const [{ pupils }, { colleagues }] = [await read("teacher"), await read("colleagues")];
      return {
        ...{ name: desk.name, size: desk.size, dueAt: desk.lessons[0]?.dueAt ?? null },
        here: pupils.filter(({ away }) => !away).length,
        sums: (await read("report/0")).sums,
        colleagues: colleagues.map(({ status }) => status),
      };
    });
    const gone = { ...first, size: 0, here: 0 };
    const read = (route) => server.get(`${path}/${route}`, key);
    const post = (change, route, body, by = key) => act(change, () => server.post(`${path}/${route}`, body, by));
    await post({ name: "Year 3" }, "keeping", { name: "Year 3", until: inDays(99) });
    const newcomer = await post({ size: 2, here: 2 }, "pupils", {}, null);
    await post({ here: 1 }, "pupil/departure", {}, newcomer);
    const ann = await post({}, "door/card", { card: (await cards())[0].card }, null);
    const [dueAt, movedTo] = [inDays(1), inDays(2)];
    const { id } = await post({ dueAt }, "homework", { count: 1, skill: "carry", pupils: [0], dueAt });
    await post({}, `homework/${id}/steps`, { step: 0, multipliers: [1] }, ann);
    await post({ sums: 1 }, `homework/${id}/sums`, { step: 0, answer: "99" }, ann);
    await post({ dueAt: movedTo }, `homework/${id}/due`, { dueAt: movedTo });
    await post({ dueAt: null, sums: 0 }, `lessons/${id}/deletion`, {});
    await post({ here: 0 }, "door/pupil", { pupil: 0, forget: true }, ann);
    const colleague = await post({ colleagues: ["invited"] }, "colleagues", { name: "Mr Okoro" });
    await act({ colleagues: ["accepted"] }, () =>
      server.post("/classes/key", { act: "accept", ...codeOf(colleague.link) }),
    );
    await post({ colleagues: [] }, `colleagues/${colleague.id}/deletion`, {});
    await post(gone, "deletion", {});
    count();
  }
}

/** A host invites a teacher, gives her a new key, deletes her class and withdraws her. Just one key opens the class. */
async function hosting({ server, gm, later, count }) {
  const teachers = async () => (await server.get("/gm/teachers", gm)).teachers;
  for (const { id } of await teachers()) await server.post(`/gm/teachers/${id}/deletion`, {}, gm);
  for (;;) {
    const name = newName("Teacher");
    const invitation = async () => (await teachers()).find((each) => each.name === name);
    const invite = tracked(later, { status: undefined }, async () => ({ status: (await invitation())?.status }));
    const accepting = ({ link }) => ({
      act: "accept",
      ...codeOf(link),
      attempt: codeOf(link).code.replace(/[_-]/g, "0"),
    });
    const link = await invite({ status: "invited" }, () => server.post("/gm/teachers", { name }, gm));
    const old = {
      token: (await invite({ status: "accepted" }, () => server.post("/classes/key", accepting(link)))).key,
    };
    const desk = `/classes/${(await server.post("/classes", {}, old)).id}/desk`;
    const hosted = async () => (await server.get("/gm/classes", gm)).classes.find(({ teacher }) => teacher === name);
    const { id } = await hosted();
    const recovery = accepting(await server.post(`/gm/classes/${id}/recovery`, { reason }, gm));
    const act = tracked(later, { opens: "old" }, async () => {
      if (await found(server, desk, old)) return { opens: "old" };
      // The same request again gets the key that it made.
      const { key } = await server.post("/classes/key", recovery);
      return { opens: (await found(server, desk, { token: key })) ? "new" : "none" };
    });
    await act({ opens: "new" }, () => server.post("/classes/key", recovery));
    await act({ opens: "none" }, () => server.post(`/gm/classes/${id}/deletion`, { reason }, gm));
    const withdrawal = `/gm/teachers/${(await invitation()).id}/deletion`;
    await invite({ status: undefined }, () => server.post(withdrawal, {}, gm));
    count();
  }
}

export const CLASS_LOADS = [teaching, atHome, inPairs, overATerm, hosting];
