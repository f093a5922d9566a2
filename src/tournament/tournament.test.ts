import fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import { Chain } from "../dice/chain.ts";
import { findGame } from "../games/registry.ts";
import { makeRecord } from "../records/make.ts";
import { verify } from "../records/verify.ts";
import { checkHistory } from "../table/check.ts";
import { decide } from "../table/decide.ts";
import { evolve, rebuild } from "../table/evolve.ts";
import { awaited } from "../table/seating.ts";
import { playerAt, playersOf, UNFINISHED } from "../table/table.ts";
import { cancel, enter, start, withdraw } from "./acts.ts";
import { pickByes, pickTables } from "./pairing.ts";
import { advance, commandsFor, settingsOf } from "./progress.ts";
import { standingsOf } from "./standings.ts";
import { championsOf, entrantOf, finalOf, MAX_ENTRANTS, pairingsOf, statusOf } from "./tournament.ts";

const GM = { id: "gm", gm: true };
const WEEK = 7 * 86_400_000;
/** One short chain for all tables, whose salts differ, since a game here ends by resignations after a few rolls. */
const chain = new Chain("cd".repeat(32), 37);

/** A tournament with real tables, run as the server runs it. */
class Site {
  events = new Map();
  tables = new Map();
  barred = [];
  ids = 0;
  seating = { away: [], wasAway: (player) => this.seating.away.includes(player), newId: () => `t${++this.ids}` };

  constructor(entrants, roundCount, lot = () => 0) {
    const opened = { id: "cup", name: "Cup", by: "gm", roundCount, clock: 60, entrants: [], rounds: [] };
    const entered = range(entrants).reduce((each, index) => unwrap(enter(each, `p${index}`)), opened);
    this.tournament = unwrap(start(entered, lot, this.seating));
    this.run();
  }

  act(id, command, wait = 0) {
    const table = this.tables.get(id);
    const now = table.updatedAt + wait;
    const decision = decide(
      table,
      { seq: table.seq, ...command },
      { now, outages: [], link: (index) => chain.link(index) },
    );
    if (!decision.ok) return decision.error.code;
    this.events.get(id).push({ ...decision.value, seq: table.seq + 1, at: now });
    this.tables.set(id, evolve(table, this.events.get(id).at(-1)));
    return null;
  }

  run() {
    for (let before = null; JSON.stringify(before) !== JSON.stringify(this.tournament); ) {
      before = this.tournament;
      for (const pairing of pairingsOf(before)) {
        const { id } = pairing;
        if (!this.tables.has(id)) {
          const created = { type: "created", ...settingsOf(before, pairing), commitment: chain.link(0), by: "gm" };
          this.events.set(id, [{ ...created, seq: 1, at: 0 }]);
          this.tables.set(id, rebuild(id, this.events.get(id), findGame));
        }
        for (const command of commandsFor(before, this.tables.get(id))) this.act(id, command);
      }
      this.tournament = advance(before, [...this.tables.values()], this.barred, this.seating);
    }
  }

  change(act, ...more) {
    const changed = act(this.tournament, ...more);
    if (changed.ok) this.tournament = changed.value;
    this.run();
    return changed.ok ? null : changed.error.code;
  }

  get unfinished() {
    return [...this.tables.values()].filter(({ status }) => UNFINISHED.includes(status));
  }

  sit(id, players = awaited(this.tables.get(id))) {
    for (const player of players) this.act(id, { type: "sit", by: { id: player }, salt: `${id}${player}` });
    this.run();
  }

  /** Everyone sits, and all but the player in this seat resign. */
  win(id, seat = 0) {
    this.sit(id);
    const players = playersOf(this.tables.get(id));
    for (const player of players.toSpliced(seat % players.length, 1))
      this.act(id, { type: "resign", by: { id: player } });
    this.run();
  }
}

const repeatsIn = (tables) => {
  const pairs = tables.flatMap(([a, b, c]) =>
    [
      [a, b],
      [a, c],
      [b, c],
    ].map((pair) => pair.sort().join()),
  );
  return pairs.length - new Set(pairs).size;
};

it("always ends, from 3 to 60 entrants, whoever drops out and whatever a GM does", () => {
  const seen = new Set();
  const sizes = fc.oneof(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 3, max: 60 }));
  fc.assert(
    fc.property(
      fc.noBias(sizes),
      fc.integer({ min: 1, max: 5 }),
      fc.noBias(fc.infiniteStream(fc.nat())),
      (entrants, rounds, numbers) => {
        const below = (count) => numbers.next().value % count;
        const pick = (list) => list[below(list.length)];
        const site = new Site(entrants, rounds, () => below(1000));
        for (let steps = 0; statusOf(site.tournament) === "playing"; steps++) {
          expect(steps).toBeLessThan(2000);
          if (site.unfinished.length === 0) {
            // Only a holiday holds it up, and that ends.
            expect(site.seating.away.pop()).toBeDefined();
            site.run();
            continue;
          }
          const table = pick(site.unfinished);
          const [{ id }, anyone] = [table, `p${below(entrants)}`];
          const seated = site.tournament.rounds.length;
          const step = (gmAct) => site.act(id, { type: "intervene", by: GM, gmAct, reason: "So." });
          const toMove = playerAt(table, table.position.toMove);
          pick([
            ...Array(5).fill(() => site.win(id, below(3))),
            ...Array(3).fill(() => site.sit(id, awaited(table).slice(below(2)))),
            ...Array(2).fill(() => site.act(id, { type: "time-up" }, WEEK)),
            () => site.act(id, { type: "move", by: { id: toMove }, move: "roll" }),
            () => site.change(withdraw, anyone),
            () => site.barred.includes(anyone) || site.change(enter, anyone),
            () => below(3) === 0 && site.barred.push(anyone),
            () => site.seating.away.splice(below(3), below(2), anyone),
            () => below(3) === 0 && step({ act: "cancel" }),
          ])();
          site.run();
          const round = site.tournament.rounds[seated];
          if (!round || site.tournament.rounds.length > seated + 1) continue;
          const active = site.tournament.entrants.filter(({ out }) => !out).map(({ player }) => player);
          const placed = [...round.tables.flatMap(({ players }) => players), ...round.byes, ...(round.away ?? [])];
          if (round.final) expect(active).toEqual(expect.arrayContaining(placed));
          else expect(placed.sort()).toEqual(active.sort());
        }
        const { tournament } = site;
        expect(site.unfinished).toEqual([]);
        expect(tournament.rounds.filter(({ final }) => !final).length).toBeLessThan(tournament.roundCount);
        const [champions, standings] = [championsOf(tournament), standingsOf(tournament)];
        if (champions.length === 0) expect(standings.filter(({ out, games }) => !out && games > 0)).toEqual([]);
        else expect(standings.filter(({ place }) => place === 1).map(({ player }) => player)).toEqual(champions);
        for (const [id, events] of site.events) {
          const { history, fault } = checkHistory(id, events, findGame);
          expect([fault, verify(makeRecord(history, String)).ok]).toEqual([null, true]);
          for (const event of events) seen.add(event.late ? "late" : event.type);
        }
        seen.add(tournament.walkover ? "walkover" : finalOf(tournament).forfeiter ? "final of two" : "final");
      },
    ),
    { numRuns: 120 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(["late", "dropped", "expired", "walkover", "final of two", "final"]),
  );
});

it("seats by standing with no repeats where there is room, shares the byes, and ends with the best three", () => {
  for (const entrants of [9, 13, 14, 20, 40, 60]) {
    const site = new Site(entrants, entrants < 13 ? 3 : 5);
    while (!finalOf(site.tournament)) for (const { id } of site.unfinished) site.win(id);
    const qualifying = site.tournament.rounds.slice(0, -1);
    expect(repeatsIn(qualifying.flatMap(({ tables }) => tables.map(({ players }) => players)))).toBe(0);
    const byes = qualifying.flatMap((round) => round.byes);
    expect([byes.length, new Set(byes).size]).toEqual(Array(2).fill(qualifying.length * (entrants % 3)));
    const [first, second] = qualifying;
    const winners = first.tables.map(({ outcome }) => outcome.winners[0]);
    expect(winners).toEqual(expect.arrayContaining(second.tables[0].players));
    const points = (each) => 3 * each.wins + each.byes;
    const standings = standingsOf(site.tournament);
    expect(standings.slice(0, 3).map(({ player }) => player)).toEqual(finalOf(site.tournament).players);
    expect(standings.map(points)).toEqual(standings.map(points).sort((a, b) => b - a));
  }
});

it("repeats as little as it can where it must, and gives nobody a second bye before all have had one", () => {
  const six = [..."abcdef"];
  const first = pickTables(six, []);
  expect(first).toEqual([[..."abc"], [..."def"]]);
  expect(repeatsIn([...first, ...pickTables(six, first)])).toBe(2);
  const ranked = [..."abcde"].map((player) => ({ player, byes: 0 }));
  for (let round = 0; round < 12; round++) {
    for (const player of pickByes(ranked)) ranked.find((each) => each.player === player).byes++;
    const counts = ranked.map(({ byes }) => byes);
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
  }
});

it("lets two play on without a third who is late, and lets them come back in until the final", () => {
  const site = new Site(6, 3);
  site.sit("t1", ["p0", "p1"]);
  expect(site.act("t1", { type: "time-up" }, 299_999)).toBe("not-due");
  site.act("t1", { type: "time-up" }, 300_000);
  site.run();
  expect(site.tables.get("t1")).toMatchObject({ status: "playing", position: { left: [false, false, true] } });
  expect(entrantOf(site.tournament, "p2").out).toBe("absent");
  expect([site.change(enter, "p2"), site.change(enter, "stranger")]).toEqual([null, "entries-closed"]);
  for (const id of ["t1", "t2"]) site.win(id);
  expect(site.tournament.rounds[1].tables.flatMap(({ players }) => players)).toContain("p2");
  expect(standingsOf(site.tournament).find(({ player }) => player === "p2")).toMatchObject({ games: 0, byes: 0 });
  site.change(withdraw, "p5");
  for (const { id } of site.unfinished) site.win(id);
  expect(site.change(enter, "p5")).toBe("entries-closed");
});

it("gives a bye to the one who sat alone, and seats a final again without those who did not come", () => {
  const site = new Site(6, 2);
  site.sit("t1", ["p0"]);
  site.act("t1", { type: "time-up" }, WEEK);
  site.win("t2");
  expect(standingsOf(site.tournament).map(({ byes }) => byes)).toEqual([0, 1, 0, 0, 0, 0]);
  expect(finalOf(site.tournament).players).toEqual(["p3", "p0", "p4"]);
  site.sit("t3", ["p4"]);
  site.act("t3", { type: "time-up" }, WEEK);
  site.run();
  // Too few are left, so all who missed a seat have one more chance.
  expect(finalOf(site.tournament).players).toEqual(["p3", "p0", "p1"]);
  site.act("t4", { type: "time-up" }, WEEK);
  site.barred.push("p2");
  site.run();
  expect(finalOf(site.tournament).players).toEqual(["p4", "p5"]);
  site.win("t5", 1);
  expect(championsOf(site.tournament)).toEqual(["p5"]);
});

it("is not ended by a start that came too early, and has no champion if nobody ever comes", () => {
  const site = new Site(4, 5);
  while (site.unfinished.length > 0) {
    site.act(site.unfinished[0].id, { type: "time-up" }, WEEK);
    site.run();
  }
  expect([site.tournament.rounds.length, statusOf(site.tournament), championsOf(site.tournament)]).toEqual([
    2,
    "finished",
    [],
  ]);
});

it("seats nobody who is on holiday, and keeps them in", () => {
  const site = new Site(6, 4);
  site.seating.away.push("p2");
  site.sit("t1", ["p0", "p1"]);
  site.act("t1", { type: "time-up" }, WEEK);
  for (const id of ["t1", "t2"]) site.win(id);
  expect(site.tournament.rounds[1].away).toEqual(["p2"]);
  site.seating.away.length = 0;
  site.win("t3");
  expect(site.tournament.rounds[2].tables.flatMap(({ players }) => players)).toContain("p2");
  expect(standingsOf(site.tournament).find(({ player }) => player === "p2")).toMatchObject({ out: null, byes: 0 });
});

it("gives no bye to someone who had left a game that a GM then cancelled", () => {
  const site = new Site(6, 3);
  site.sit("t1");
  site.act("t1", { type: "resign", by: { id: "p0" } });
  site.act("t1", { type: "intervene", by: GM, gmAct: { act: "cancel" }, reason: "So." });
  site.run();
  expect(standingsOf(site.tournament).flatMap(({ player, byes }) => (byes ? player : []))).toEqual(["p1", "p2"]);
});

it("closes the tables that have not begun when it is cancelled, and lets a game in play go on", () => {
  const site = new Site(6, 2);
  site.sit("t1");
  site.change(cancel, "Why not.");
  expect([...site.tables.values()].map(({ status }) => status)).toEqual(["playing", "cancelled"]);
  site.win("t1");
  expect([site.tables.size, championsOf(site.tournament), site.change(withdraw, "p0")]).toEqual([
    2,
    [],
    "tournament-over",
  ]);
  expect(checkHistory("t2", site.events.get("t2"), findGame).fault).toBeNull();
});

it("keeps the choice of who sits to itself", () => {
  const site = new Site(3, 1);
  site.sit("t1", ["p0"]);
  const by = { id: "p0" };
  const own = { type: "intervene", by: { id: "p1", gm: true }, gmAct: { act: "decline" }, reason: "So." };
  const refusals = [
    { type: "leave", by },
    { type: "free", by, seat: 1 },
    { type: "sit", by: { id: "x" }, salt: "a" },
    own,
  ];
  expect(refusals.map((command) => site.act("t1", command))).toEqual([
    "tournament-table",
    "tournament-table",
    "seats-reserved",
    "own-table",
  ]);
  site.sit("t1");
  expect(site.act("t1", { ...own, by: GM, gmAct: { act: "substitute", seat: 0, player: "x" } })).toBe(
    "tournament-table",
  );
});

it("waits while holidays leave fewer than three, and starts only with three", () => {
  const site = new Site(4, 4);
  site.seating.away.push("p2", "p3");
  site.win("t1");
  expect([site.tournament.rounds.length, statusOf(site.tournament)]).toEqual([1, "playing"]);
  expect(start({ ...site.tournament, rounds: [] }, () => 0, site.seating).error.code).toBe("too-few-entrants");
  site.seating.away.pop();
  site.run();
  expect(site.tournament.rounds[1]).toMatchObject({ away: ["p2"], byes: [] });
});

it("makes champion whoever sits alone at two finals, and nobody who never sat", () => {
  const site = new Site(12, 2);
  for (const { id } of site.unfinished) site.win(id);
  while (site.unfinished.length > 0) {
    const { id } = site.unfinished[0];
    site.sit(id, ["p0"]);
    site.act(id, { type: "time-up" }, WEEK);
    site.run();
  }
  expect([site.tournament.rounds.length, championsOf(site.tournament)]).toEqual([3, ["p0"]]);
  const empty = new Site(3, 1);
  for (const player of ["p0", "p1"]) empty.change(withdraw, player);
  expect([statusOf(empty.tournament), championsOf(empty.tournament)]).toEqual(["finished", []]);
});

it("goes on at a day a turn after a restore, when its players may have left", () => {
  const site = new Site(6, 2);
  site.sit("t1");
  for (const id of ["t1", "t2"]) site.act(id, { type: "restore", commitment: chain.link(0) });
  for (const id of ["t1", "t2"]) expect(site.act(id, { type: "time-up" }, 86_399_000)).toBe("not-due");
  for (const id of ["t1", "t2"]) site.win(id);
  expect(site.tables.get("t3").settings).toMatchObject({ final: true, clock: 86_400 });
});

it("takes no entrant past its limit", () => {
  const entrants = range(MAX_ENTRANTS).map((index) => ({ player: `p${index}`, out: null }));
  expect(enter({ id: "cup", entrants, rounds: [] }, "late").error.code).toBe("tournament-full");
});

it("drops a player from a table once, and tells them that the seat is lost", () => {
  const site = new Site(3, 1);
  const [[id, { kept }]] = site.tables;
  const lost = { type: "sit", by: { id: kept[0] }, salt: "a" };
  site.act(id, { type: "drop", seat: 0 });
  const codes = [{ type: "drop", seat: 0 }, lost].map(
    (command) => decide(site.tables.get(id), command, { now: 0, outages: [] }).error?.code,
  );
  expect(codes).toEqual(["not-in-game", "tournament-table"]);
});
