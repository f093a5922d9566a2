// Random days in a class with shared tablets, and one rule: what a pupil made stays theirs, and reachable.
import { expect, it } from "vitest";
import { range } from "../../src/core/lists.ts";
import { classOn, Device } from "../support/classes.ts";
import { effort, seededPicks } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

const MINUTE = 60_000;
const [HERE_FOR, HOMEWORK_STEPS] = [20, 6];
const ids = (pupils) => pupils.map(({ id }) => id).sort((a, b) => a - b);

/** Each act is done to the server and to plain lists. A round has one roll. */
async function school(server, { pick, below }) {
  const made = await classOn(server, ["Ann", "Ben", "Cy"], { rolls: 1 });
  const { path, teacher, teach, step } = made;
  const homework = (await made.homework({ kind: "rounds", count: HOMEWORK_STEPS })).slice(path.length + 1);
  let [minute, beat, lesson, round] = [0, 0, 1, null];
  const pupils = [];
  /** `seen` is when they were last seen in this lesson. `played` has their choices, by lesson. */
  const add = (more?) =>
    pupils[pupils.push({ id: pupils.length, seen: minute, played: {}, homework: [], ...more }) - 1];
  for (const _ of made.pupils) add();
  const tablets = range(3).map(() => Object.assign(new Device(server, path), { holds: new Set() }));
  const tabs = [];
  const isHere = ({ seen }) => seen !== null && minute - seen < HERE_FOR;
  const present = () => pupils.filter(({ removed }) => !removed);

  /** Sends a tab's request, and says whether it was taken. */
  async function fromTab({ tablet, pupil }, route, body, refusal?) {
    const expected = !tablet.holds.has(pupil) ? "not-joined" : pupil.removed ? "removed" : refusal;
    const answer = await tablet.send(route, { ...body, pupil: pupil.id });
    expect(answer.code, `${route} by ${pupil.id}`).toBe(expected);
    return !expected && answer;
  }

  function signIn(tablet, pupil, answer) {
    expect(answer.pupil).toBe(pupil.id);
    tablet.holds.add(pupil);
    tabs.push({ tablet, pupil });
    return true;
  }

  const isArriving = (pupil) => round && !isHere(pupil);

  function see(pupil) {
    if (isArriving(pupil) && !round.has(pupil)) round.set(pupil, null);
    pupil.seen = minute;
  }

  const acts = {
    async cards() {
      const [tablet, cards] = [pick(tablets), await made.cards()];
      const shown = cards.filter(() => below(cards.length) < 2);
      const answers = await Promise.all(shown.map(({ card }) => tablet.send("door/card", { card })));
      return shown.map(({ id }, index) => signIn(tablet, pupils[id], answers[index])).length > 1;
    },
    async join() {
      const [tablet, away] = [pick(tablets), below(3) === 0];
      const removed = [...tablet.holds].filter((pupil) => pupil.removed);
      const answer = await tablet.send("pupils", { another: true, away });
      expect(answer.code).toBe(removed.some(({ isFlagged }) => isFlagged) ? "card-needed" : undefined);
      const facts = { isFlagged: removed.length > 0, seen: away ? null : minute };
      return !answer.code && signIn(tablet, add(facts), answer);
    },
    async handOver(tab) {
      tab.pupil = pick([tab.pupil, ...tab.tablet.holds]);
      return fromTab(tab, "door/pupil");
    },
    async forget(tab) {
      if (!(await fromTab(tab, "door/pupil", { forget: true }))) return false;
      if (isHere(tab.pupil)) tab.pupil.seen = -Infinity;
      return tab.tablet.holds.delete(tab.pupil);
    },
    async arrive(tab) {
      const view = await fromTab(tab, "pupil/arrival");
      if (!view) return false;
      see(tab.pupil);
      expect(view).toMatchObject({ id: tab.pupil.id, choice: round?.get(tab.pupil) ?? null });
      return true;
    },
    async leave(tab) {
      const hasLeft = (await fromTab(tab, "pupil/departure")) && isHere(tab.pupil);
      if (hasLeft) tab.pupil.seen = -Infinity;
      return hasLeft;
    },
    async choose(tab) {
      const [{ pupil }, multiplier] = [tab, pick([1, 10])];
      const refusal = !round ? "stale-beat" : round.has(pupil) || isArriving(pupil) ? undefined : "not-in-round";
      if (!(await fromTab(tab, "pupil", { multiplier, beat }, refusal))) return false;
      see(pupil);
      return round.set(pupil, multiplier);
    },
    async homework(tab) {
      const [{ homework: done }, by] = [tab.pupil, pick([1, 10])];
      const refusal = done.length === HOMEWORK_STEPS ? "stale-step" : undefined;
      const view = await fromTab(tab, `${homework}/steps`, { step: done.length, multipliers: [by] }, refusal);
      return view && done.push({ faces: view.rounds[done.length].faces, multipliers: [by] });
    },
    async unnamed({ tablet }) {
      if (tablet.holds.size < 2) return false;
      expect((await tablet.send("pupil", { multiplier: 10, beat })).code).toBe("pupil-needed");
      return true;
    },
    async removeOrReadmit() {
      const pupil = pick(pupils);
      await teach({ act: pupil.removed ? "readmit" : "remove", pupil: pupil.id });
      pupil.removed = !pupil.removed;
      // Removal before a roll keeps their hand for them, in case it is undone.
      pupil.isHandKept ||= pupil.removed && !round && pupil.seen !== null;
      return true;
    },
    async replaceCard() {
      const pupil = pick(pupils);
      await teach({ act: "replace-card", pupil: pupil.id });
      return tablets.filter(({ holds }) => holds.delete(pupil)).length;
    },
    async roll() {
      if (round) return false;
      ({ beat } = await step("roll"));
      const dealt = pupils.filter((pupil) => isHere(pupil) && (!pupil.removed || pupil.isHandKept));
      round = new Map(dealt.map((pupil) => [pupil, null]));
      return true;
    },
    async finishRound() {
      if (!round) return false;
      for (const act of ["reveal", "next-round"]) await step(act);
      for (const [{ removed, played }, by] of round) if (!removed) played[lesson] = [...(played[lesson] ?? []), by];
      for (const pupil of pupils) pupil.isHandKept = false;
      round = null;
      return true;
    },
    async newLesson() {
      const { startedAt } = await server.get(`${path}/teacher`, teacher);
      await step("next-lesson");
      for (const pupil of pupils) Object.assign(pupil, { isHandKept: false }, startedAt && { seen: null });
      [lesson, round] = [lesson + 1, null];
      return true;
    },
    async wait() {
      const minutes = pick([7, 7, 14, 840]);
      minute += minutes;
      await server.skip(minutes * MINUTE);
      return true;
    },
  };

  /** The teacher's screen and each tablet have everyone in their place. */
  async function checkPlaces() {
    const view = await server.get(`${path}/teacher`, teacher);
    expect(ids(view.removed)).toEqual(ids(pupils.filter(({ removed }) => removed)));
    expect(ids([...view.pupils, ...view.absent])).toEqual(ids(present()));
    expect(ids(view.pupils.filter(({ away }) => !away))).toEqual(ids(present().filter(isHere)));
    const dealt = view.pupils.filter(({ total }) => total !== null);
    if (round) expect(ids(dealt)).toEqual(ids(present().filter((pupil) => round.has(pupil))));
    const tablet = pick(tablets);
    const offered = (await tablet.pupils()).filter((id) => !pupils[id].removed);
    expect(offered).toEqual(ids(present().filter((pupil) => tablet.holds.has(pupil))));
  }

  /** Each pupil's work is in their report, and their card reaches it. */
  async function checkWork() {
    for (const pupil of pupils) {
      if (pupil.removed) await teach({ act: "readmit", pupil: pupil.id });
      const { work } = await server.get(`${path}/report/${pupil.id}`, teacher);
      const live = work.filter(({ kind }) => kind === "live");
      const choices = live.map(({ rounds }) => rounds.flatMap(({ multipliers }) => multipliers));
      expect(choices, `lessons of ${pupil.id}`).toEqual(Object.values(pupil.played));
      expect(work.find(({ kind }) => kind !== "live")?.rounds ?? []).toEqual(pupil.homework);
    }
    for (const { id, card } of await made.cards()) {
      const { rounds, step } = await server.get(`${path}/${homework}`, { token: card });
      expect(rounds.slice(0, step)).toEqual(pupils[id].homework);
    }
  }

  return { acts, tabs, checkPlaces, checkWork };
}

const WEIGHTS = { cards: 3, choose: 6, arrive: 5, leave: 2, homework: 4, roll: 3, finishRound: 2, removeOrReadmit: 2 };

onEachStore((start) => {
  it("keeps each pupil's work theirs, under random cards, joins, tabs, removals, lessons and homework", async () => {
    const server = await start({ rateLimit: false });
    const picks = seededPicks();
    const unmet = new Set();
    for (let count = 0; count < effort(2, 40); count++) {
      const { acts, tabs, checkPlaces, checkWork } = await school(server, picks);
      const names = Object.keys(acts).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));
      if (count === 0) for (const name of names) unmet.add(name);
      await acts.join();
      for (let step = 0; step < 150; step++) {
        const name = picks.pick(names);
        if (await acts[name](picks.pick(tabs.slice(-6)))) unmet.delete(name);
        await checkPlaces();
      }
      await server.restart();
      await checkPlaces();
      await checkWork();
      server.traffic.length = 0;
    }
    expect([...unmet]).toEqual([]);
  });
});
