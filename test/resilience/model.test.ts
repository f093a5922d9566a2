import { createHash } from "node:crypto";
import { expect, it, vi } from "vitest";
import { darkhoundJack as game } from "../../src/games/darkhound-jack/referee.ts";
import { makeMoves } from "../../src/games/notation.ts";
import { replay } from "../../src/games/play.ts";
import { effort, faultsIn, seededPicks } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

// Repeatable dice.
const dice = vi.hoisted(() => ({ tables: 0 }));
vi.mock("../../src/store/ids.ts", async (original) => ({
  ...(await original()),
  newSecret: () =>
    createHash("sha256")
      .update(`table ${dice.tables++}`)
      .digest("hex"),
}));

const HOUR = 3_600_000;

/** What a table should do, said as plainly as possible. It shares only the referee with the server. */
class Model {
  log = [];
  paused = false;
  cancelled = false;
  hoursLeft = 24;
  missed = [0, 0, 0];
  voids = 0;
  rolls = 0;
  orders = new Map();
  talk = [];

  constructor(seats) {
    this.seats = [...seats];
    this.everSeated = [...seats];
  }

  get steps() {
    return this.log.map(({ step }) => step);
  }

  get position() {
    return replay(game, this.steps).value;
  }

  get playing() {
    return !this.cancelled && this.position.toMove !== null;
  }

  take(step) {
    const { round, toMove, jacks } = this.position;
    const entry = { step, round };
    this.log.push(entry);
    if (this.position.jacks[toMove] > jacks[toMove]) entry.levelFor = this.seats[toMove];
    if (step.kind !== "leave" || step.seat === toMove) this.hoursLeft = 24;
    this.paused &&= this.playing;
    if (!this.playing) this.orders.clear();
    if (step.kind === "leave") this.orders.delete(this.seats[step.seat]);
  }

  get orderedMove() {
    const { toMove, hands, legal } = this.position;
    const orders = this.playing && !this.paused && this.orders.get(this.seats[toMove]);
    if (!orders) return null;
    if (hands[toMove].total < orders.rollBelow) return "roll";
    return orders.then === "ask" ? null : legal.includes("stand") ? "stand" : "roll";
  }

  canVoid(round) {
    const { round: current, toMove } = this.position;
    const open =
      toMove === null
        ? round === current && this.log.at(-1).step.kind !== "leave"
        : round === current || round === current - 1;
    return (
      open &&
      round > 0 &&
      !this.cancelled &&
      this.voids < 10 &&
      this.log.some((entry) => entry.round >= round && entry.step.kind !== "leave")
    );
  }

  void(round) {
    this.log = this.log.filter((entry) => entry.round < round || entry.step.kind === "leave");
    this.voids++;
    this.hoursLeft = 24;
  }
}

onEachStore((start) => {
  it("does what a plain model does, under random players, orders, talk, GM's acts, clocks and restarts", async () => {
    dice.tables = 0;
    const server = await start({ rateLimit: false });
    const { pick, below } = seededPicks();
    const [people, gm] = [await server.players(5), await server.gm()];
    const models = [];
    const dates = { startsAt: "2000-01-01T00:00:00Z", endsAt: "2900-01-01T00:00:00Z" };
    const season = await server.post("/seasons", { name: "Always", ...dates }, gm);
    const accepted = new Set();

    for (let count = 0; count < effort(5, 50); count++) {
      const { id } = await server.post("/tables", { game: game.id, clock: 86_400 }, gm);
      for (const seat of [0, 1, 2]) await server.post(`/tables/${id}/seats`, { salt: `s${seat}` }, people[seat]);
      let table = await server.post(`/tables/${id}/approval`, {}, gm);
      const model = new Model(people.slice(0, 3));
      models.push(model);
      const nextFace = async () => (await server.get(`/tables/${id}/record`)).rolls[model.rolls++].face;
      const stepFor = async (move) =>
        move === "roll" ? { kind: "roll", face: await nextFace() } : { kind: "choice", move };

      async function attempt(name, allowed, path, body, by, effect) {
        const answer = await server.attempt(`/tables/${id}/${path}`, body, by);
        expect(answer, `${name} ${JSON.stringify(body)} after ${table.moves}`).toMatch(allowed ? /^200/ : /^40[39]/);
        if (allowed) await effect(accepted.add(name));
      }
      const order = (act, allowed, more, effect) =>
        attempt(act, allowed, "interventions", { act, reason: "So.", ...more }, gm, effect);

      for (let step = 0; step < 90 && (model.playing || below(3) > 0); step++) {
        const { toMove, legal, left, round } = model.position;
        const [seat, person, chance] = [below(3), pick(people), below(100)];
        const inGame = model.playing && !left[seat];
        if (chance < 4) {
          const orders = { rollBelow: pick([1, 11, 15]), then: pick(["ask", "ask", "stand"]), lasts: "game" };
          const allowed = model.playing && left[model.seats.indexOf(person)] === false;
          await attempt("orders", allowed, "orders", orders, person, () => model.orders.set(person, orders));
        } else if (chance < 8) {
          const text = `Line ${step}`;
          await attempt("talk", model.seats.includes(person), "talk", { text }, person, () => model.talk.push(text));
        } else if (chance < 64) {
          const [by, move] = [
            below(6) ? (model.seats[toMove] ?? person) : person,
            pick(["roll", "roll", "roll", "stand"]),
          ];
          const allowed = model.playing && !model.paused && by === model.seats[toMove] && legal.includes(move);
          await attempt("move", allowed, "moves", { move, seq: table.seq }, by, async () => {
            model.missed[toMove] = 0;
            model.take(await stepFor(move));
          });
        } else if (chance < 80) {
          // Never exactly a day, so that the time the test itself takes cannot decide.
          const hours = pick([7, 25, 25]);
          await server.pass(hours * HOUR);
          if (model.playing && !model.paused) model.hoursLeft -= hours;
          if (model.playing && model.hoursLeft < 0) {
            accepted.add("time-up");
            model.take(
              ++model.missed[toMove] >= 3
                ? { kind: "leave", seat: toMove }
                : await stepFor(legal.includes("stand") ? "stand" : "roll"),
            );
          }
        } else if (chance < 88) {
          const pauses = chance < 82;
          await order(pauses ? "pause" : "resume", model.playing && model.paused !== pauses, {}, () =>
            Object.assign(model, { paused: pauses }),
          );
        } else if (chance < 93) {
          const wanted = Math.max(1, round - below(3));
          await order("void", model.canVoid(wanted), { round: wanted }, () => model.void(wanted));
        } else if (chance < 96) {
          await order("substitute", inGame && !model.everSeated.includes(person), { seat, player: person.id }, () => {
            model.everSeated.push(person);
            [model.seats[seat], model.missed[seat]] = [person, 0];
            if (seat === toMove) model.hoursLeft = 24;
          });
        } else if (chance < 98) {
          const leave = () => model.take({ kind: "leave", seat });
          await (chance === 96
            ? order("forfeit", inGame, { seat }, leave)
            : attempt("resign", inGame, "resignation", {}, model.seats[seat], leave));
        } else {
          await server.restart(48 * HOUR);
        }
        if (model.orders.size > 0 || !model.playing) await server.timekeeper.sweep();
        while (model.orderedMove) {
          accepted.add("ordered");
          model.missed[model.position.toMove] = 0;
          model.take(await stepFor(model.orderedMove));
        }
        table = await server.get(`/tables/${id}`);
        expect(table).toMatchObject({
          status: model.playing ? "playing" : "finished",
          moves: makeMoves(game, model.steps),
          toMove: model.position.toMove,
          paused: model.paused,
          seats: model.seats.map((each) => ({ id: each.id })),
        });
      }
      await order("cancel", model.playing, {}, () => Object.assign(model, { cancelled: true }));
      expect((await server.get(`/tables/${id}/talk`)).lines.map(({ text }) => text)).toEqual(model.talk);
      server.traffic.length = 0;
    }
    const { standings } = await server.get(`/seasons/${season.id}`);
    for (const person of people) {
      const jacksIn = (some) => some.flatMap(({ log }) => log).filter(({ levelFor }) => levelFor === person).length;
      expect((await server.get(`/players/${person.id}`)).level).toBe(jacksIn(models));
      const played = models.filter(({ cancelled, everSeated }) => !cancelled && everSeated.includes(person));
      const won = played.filter(({ position, seats }) => String(position.winners) === String(seats.indexOf(person)));
      const { games = 0, wins = 0, jacks = 0 } = standings.find(({ player }) => player.id === person.id) ?? {};
      expect([games, wins, jacks]).toEqual([played.length, won.length, jacksIn(played)]);
    }
    expect([...accepted]).toEqual(
      expect.arrayContaining(["move", "time-up", "pause", "resume", "void", "substitute", "ordered", "talk"]),
    );
    expect(await faultsIn(server.store)).toEqual([]);
  });
});
