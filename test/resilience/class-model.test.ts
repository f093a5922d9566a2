import { expect, it } from "vitest";
import { effort, seededPicks } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

const RULES = { target: 70, rolls: 3 };
const PUPILS = [0, 1, 2];

const totalOf = (faces, made) =>
  made.reduce((total, by, turn) => (total > RULES.target ? total : total + faces[turn] * by), 0);

/** What a class should do, said as plainly as possible. */
class Model {
  arrived = new Set();
  /** This lesson's finished rounds, as each player's total. */
  rounds = [];
  faces = [];
  /** For each roll that has been shown, the choices by pupil. */
  shown = [];
  choices = {};
  players = [];

  get phase() {
    if (this.faces.length > this.shown.length) return "choosing";
    return this.faces.length === 0 ? "ready" : this.faces.length < RULES.rolls ? "shown" : "over";
  }

  get totals() {
    const made = (pupil) => this.shown.map((choices) => choices[pupil] ?? 1);
    return new Map(this.players.map((pupil) => [pupil, totalOf(this.faces, made(pupil))]));
  }

  scoreOf(pupil) {
    const rounds = [...this.rounds, ...(this.phase === "over" ? [this.totals] : [])];
    const safe = rounds.filter((totals) => totals.get(pupil) <= RULES.target);
    const beaten = (totals) => [...totals.values()].some((total) => total <= RULES.target && total > totals.get(pupil));
    return {
      wins: safe.filter((totals) => !beaten(totals)).length,
      points: safe.reduce((points, totals) => points + totals.get(pupil), 0),
    };
  }

  clearRound() {
    Object.assign(this, { faces: [], shown: [], choices: {}, players: [] });
  }
}

onEachStore((start) => {
  it("does what a plain model does, under a random teacher, pupils, homework, lost answers and restarts", async () => {
    const first = await start({ rateLimit: false });
    const servers = first.sharesDatabase ? [first, await first.twin()] : [first];
    const { pick, below } = seededPicks();
    const accepted = new Set();

    for (let count = 0; count < effort(2, 40); count++) {
      const teacher = await first.post("/classes", { rules: RULES });
      const path = `/classes/${teacher.id}`;
      let view = await first.post(`${path}/teacher`, { act: "enrol", labels: ["Ann", "Ben", "Cy"] }, teacher);
      const cards = async () =>
        (await first.post(`${path}/cards`, {}, teacher)).cards.map(({ card }) => ({ token: card }));
      let keys = await cards();
      const dueAt = new Date(Date.now() + 86_400_000).toISOString();
      const { id } = await first.post(`${path}/homework`, { kind: "rounds", count: 2, dueAt }, teacher);
      const [model, homework] = [new Model(), PUPILS.map(() => [])];

      /** One time in four the answer is lost, and the request is sent again. It must then change nothing more. */
      async function attempt(name, allowed, route, body, by, effect) {
        const answer = await pick(servers).attempt(`${path}/${route}`, body, by);
        expect(answer, `${name} ${JSON.stringify(body)} when ${model.phase}`).toMatch(allowed ? /^200/ : /^40[139]/);
        if (below(4) === 0) await pick(servers).attempt(`${path}/${route}`, body, by);
        if (allowed) await effect(accepted.add(name));
      }
      const teach = (act, phases, more, effect) =>
        attempt(act, phases.includes(model.phase), "teacher", { act, beat: view.beat, ...more }, teacher, effect);

      for (let step = 0; step < 150; step++) {
        const [pupil, multiplier, face, chance] = [pick(PUPILS), pick([1, 10]), 1 + below(6), below(100)];
        const isInTime = model.phase === "choosing" && model.faces.length === 1;
        function arrive() {
          if (isInTime && !model.players.includes(pupil)) model.players.push(pupil);
          model.arrived.add(pupil);
        }
        if (chance < 10) {
          await attempt("arrive", true, "pupil/arrival", {}, keys[pupil], arrive);
        } else if (chance < 35) {
          const allowed = isInTime || (model.phase === "choosing" && model.players.includes(pupil));
          await attempt("choose", allowed, "pupil", { multiplier, beat: view.beat }, keys[pupil], () => {
            arrive();
            model.choices[pupil] = multiplier;
          });
        } else if (chance < 55) {
          await teach("roll", ["ready", "shown"], { face }, () => {
            if (model.faces.push(face) === 1) model.players = [...model.arrived];
          });
        } else if (chance < 70) {
          await teach("reveal", ["choosing"], {}, () => {
            model.shown.push(model.choices);
            model.choices = {};
          });
        } else if (chance < 80) {
          await teach("next-round", ["over"], {}, () => model.clearRound(model.rounds.push(model.totals)));
        } else if (chance < 83) {
          await teach("retract", ["choosing", "shown", "over"], {}, () => {
            model.faces.pop();
            Object.assign(model, { shown: model.shown.slice(0, model.faces.length), choices: {} });
          });
        } else if (chance < 84) {
          await teach("restart", ["choosing", "shown", "over"], {}, () => model.clearRound());
        } else if (chance < 86) {
          await teach("next-lesson", [model.phase], {}, () => {
            if (model.rounds.length + model.faces.length > 0) model.arrived.clear();
            model.rounds = [];
            model.clearRound();
          });
        } else if (chance < 88) {
          await attempt("card", true, "teacher", { act: "replace-card", pupil }, teacher, async () => {
            await attempt("old card", false, "pupil/arrival", {}, keys[pupil]);
            keys = await cards();
          });
        } else if (chance < 99) {
          const made = homework[pupil];
          const body = { step: Math.max(0, made.length + pick([-1, 0, 0, 0, 1])), multipliers: [multiplier] };
          const isNext = body.step === made.length && made.length < 2 * RULES.rolls;
          await attempt("homework", isNext || body.step < made.length, `homework/${id}/steps`, body, keys[pupil], () =>
            isNext ? made.push(multiplier) : null,
          );
        } else {
          await pick(servers).restart();
        }
        view = await pick(servers).get(`${path}/teacher`, teacher);
        expect(view).toMatchObject({ phase: model.phase, faces: model.faces, round: model.rounds.length + 1 });
        expect(view.pupils.map((each) => each.id).sort()).toEqual([...model.arrived].sort());
        for (const { id: each, wins, points, total } of view.pupils) {
          expect({ wins, points }).toEqual(model.scoreOf(each));
          if (model.phase !== "ready") expect(total).toBe(model.totals.get(each) ?? null);
        }
      }
      for (const pupil of PUPILS) {
        const { rounds } = await first.get(`${path}/homework/${id}`, keys[pupil]);
        expect(rounds.flatMap(({ multipliers }) => multipliers)).toEqual(homework[pupil]);
      }
      for (const server of servers) server.traffic.length = 0;
    }
    expect([...accepted]).toEqual(
      expect.arrayContaining(["choose", "reveal", "next-round", "retract", "next-lesson", "card", "homework"]),
    );
  });
});
