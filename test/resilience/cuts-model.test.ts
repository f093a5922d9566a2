// Random slow games with cuts and holidays, against the rules as docs/fair-dice.md and docs/community.md give them.
import { expect, it } from "vitest";
import { darkhoundJack as game } from "../../src/games/darkhound-jack/referee.ts";
import { parseMoves } from "../../src/games/notation.ts";
import { verify } from "../../src/records/verify.ts";
import { effort, faultsIn, seededPicks } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

/** Time goes in tenths of an hour. No number of waits makes just a turn, so the test's own time cannot decide. */
const TICK = 360_000;
const [WAIT, TURN, GRACE] = [71, 240, 120];

/** It takes the position from the server, and says for itself who is awaited, and for how long. */
class Model {
  now = 0;
  left = TURN;
  owed = { decider: null, from: 2 };
  inAir = false;
  missedMoves = [0, 0, 0];
  missedCuts = [0, 0, 0];
  holidays = [[], [], []];

  constructor(gms, watched) {
    Object.assign(this, { gms, watched });
  }

  get cutter() {
    if (!this.owed) return null;
    const next = [1, 2, 3].map((step) => (this.owed.from + step) % 3).filter((seat) => seat !== this.owed.decider);
    const outside = (seats) => next.find((seat) => !seats.includes(seat));
    return outside(this.watched) ?? outside(this.gms) ?? next[0];
  }

  get awaited() {
    return this.cutter ?? this.position.toMove;
  }

  get legal() {
    const { toMove, hands, legal } = this.position;
    if (this.owed) return [];
    return this.watched.includes(toMove) && hands[toMove].total < 11 ? ["roll"] : legal;
  }

  move(move) {
    const seat = this.position.toMove;
    if (this.watched.includes(seat) && this.legal.length > 1)
      Object.assign(this, { owed: { decider: seat, from: seat }, inAir: move === "roll" });
    this.left = TURN;
  }

  cut() {
    this.missedCuts[this.cutter] = 0;
    Object.assign(this, { owed: null, inAir: false, left: TURN });
  }

  holidayOf(seat) {
    return this.holidays[seat].find(({ end }) => end > this.now);
  }

  pass(ticks) {
    const stopped = this.holidays[this.awaited];
    for (const until = this.now + ticks; this.now < until; this.now++)
      if (!stopped.some(({ start, end }) => start <= this.now && this.now < end + GRACE)) this.left--;
  }
}

onEachStore((start) => {
  it("awaits whom a plain model does, under random moves, cuts, holidays, clocks and restarts", async () => {
    const server = await start({ rateLimit: false });
    const { pick, below } = seededPicks();
    const unmet = new Set(["back", "cut", "cut-missed", "landed", "waited"]);

    // The dice are real, so it plays on until each kind of thing has happened.
    for (let count = 0; count < effort(3, 60) || unmet.size > 0; count++) {
      expect(count, `games without ${[...unmet]}`).toBeLessThan(100);
      const [cut, gms] = [pick(["gms", "everyone"]), pick([[0], [1], [2], [0, 1]])];
      const players = await Promise.all([0, 1, 2].map((seat) => (gms.includes(seat) ? server.gm() : server.player())));
      let table = await server.seated({ game: game.id, friendly: true, clock: 86_400, cut }, players);
      const path = `/tables/${table.id}`;
      const model = new Model(gms, cut === "gms" ? gms : [0, 1, 2]);

      for (let step = 0; step < 80 && table.status === "playing"; step++) {
        model.position = parseMoves(game, table.moves).value.position;
        const missed = model.missedMoves.map((moves, seat) => moves + model.missedCuts[seat]);
        expect(table, table.moves).toMatchObject({ toCut: model.cutter, legal: model.legal, missed });
        const away = players.filter((_, seat) => model.holidayOf(seat)).map(({ id }) => id);
        expect(table.away.map(({ player }) => player).sort()).toEqual(away.sort());

        const [seat, chance] = [below(5) ? model.awaited : below(3), below(100)];
        const holiday = model.holidayOf(seat);
        if (chance < 35) {
          const move = pick(["roll", "stand"]);
          const allowed = seat === model.awaited && model.legal.includes(move);
          const answer = await server.attempt(`${path}/moves`, { move, seq: table.seq }, players[seat]);
          expect(answer).toMatch(allowed ? /^200/ : /^40[39]/);
          if (allowed) {
            model.move(move);
            [model.missedMoves[seat], model.missedCuts[seat]] = [0, 0];
          }
        } else if (chance < 60) {
          const answer = await server.attempt(`${path}/cuts`, { salt: `c${step}`, seq: table.seq }, players[seat]);
          expect(answer).toMatch(seat === model.cutter ? /^200/ : /^40[39]/);
          if (seat === model.cutter) model.cut(unmet.delete(model.inAir ? "landed" : "cut"));
        } else if (chance < 68 && !holiday && model.holidays[seat].length < 5) {
          const ticks = pick([1, 4, 6]) * WAIT - 1;
          const until = new Date(server.services.now() + ticks * TICK).toISOString();
          await server.post("/me/holiday", { until }, players[seat]);
          model.holidays[seat].push({ start: model.now, end: model.now + ticks });
        } else if (chance < 73 && holiday) {
          await server.post("/me/holiday/end", {}, players[seat]);
          if (holiday.start === model.now) model.holidays[seat].pop();
          else holiday.end = model.now;
          unmet.delete("back");
        } else if (chance < 98) {
          const [ticks, before, { awaited }] = [pick([1, 4]) * WAIT, model.left, model];
          model.pass(ticks);
          // A forfeit, and what follows it, are for the model of a table.
          if (model.left < 0 && missed[awaited] === 2) break;
          await server.pass(ticks * TICK);
          if (before < ticks && model.left > 0) unmet.delete("waited");
          if (model.left < 0 && model.owed) {
            model.missedCuts[awaited]++;
            Object.assign(model, { owed: { ...model.owed, from: awaited }, left: TURN });
            unmet.delete("cut-missed");
          } else if (model.left < 0) {
            model.missedMoves[awaited]++;
            model.move(model.legal.at(-1));
          }
        } else {
          await server.restart();
        }
        table = await server.get(path);
      }
      await server.playOut(table, players);
      expect(verify(await server.get(`${path}/record`)).ok).toBe(true);
      server.traffic.length = 0;
    }
    expect(await faultsIn(server.store)).toEqual([]);
  });
});
