import { at, replaced } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import { ROLL, type Step } from "../games/game.ts";
import { play, replay } from "../games/play.ts";
import type { FindGame } from "../games/registry.ts";
import { endsRound } from "../games/story.ts";
import { strengthOf } from "../people/bots.ts";
import type { TableEvent } from "./events.ts";
import { earnsLevels, type Seat, saltsOf, type Table } from "./table.ts";
import { withoutRounds } from "./voiding.ts";

type Draft = { -readonly [Key in keyof Table]: Table[Key] };

/** A table from all of its events. Throws if they are damaged. */
export function rebuild(id: string, events: readonly TableEvent[], findGame: FindGame): Table {
  return events.slice(1).reduce(evolve, open(id, at(events, 0), findGame));
}

function open(id: string, event: TableEvent, findGame: FindGame): Table {
  if (event.type !== "created") throw new Error("A table's first event must create it");
  const game = unwrap(findGame(event));
  return {
    id,
    seq: event.seq,
    game,
    settings: event,
    status: "open",
    seats: event.lineup.map((player) => (player && strengthOf(player) ? { player, salt: null, missed: 0 } : null)),
    kept: event.lineup,
    sittings: [],
    replaced: [],
    approved: false,
    paused: false,
    salts: [],
    steps: [],
    position: game.start,
    roundJustEnded: false,
    rolls: 0,
    link: event.commitment,
    voids: 0,
    calls: 0,
    levels: [],
    roundsWon: [],
    turn: { since: event.at, timeLeft: 0 },
    rematch: null,
    rematches: 0,
    closedBy: null,
    createdAt: event.at,
    updatedAt: event.at,
  };
}

/** The table after its next event. */
export function evolve(before: Table, event: TableEvent): Table {
  if (event.seq !== before.seq + 1) throw new Error(`Event ${event.seq} cannot follow event ${before.seq}`);
  const table: Draft = { ...before };
  table.seq = event.seq;
  table.updatedAt = event.at;
  switch (event.type) {
    case "seated":
      table.seats = replaced(table.seats, event.seat, { player: event.player, salt: event.salt, missed: 0 });
      table.sittings = [...table.sittings, event.player];
      table.approved ||= event.autoApproved === true;
      return startIfReady(table);
    case "unseated":
      // A GM approves a game between particular people.
      return { ...table, seats: replaced(table.seats, event.seat, null), approved: false, status: "open" };
    case "freed":
      return { ...table, kept: replaced(table.kept, event.seat, null), approved: false };
    case "approved":
      table.approved = true;
      return startIfReady(table);
    case "rolled":
      table.rolls++;
      table.link = event.link;
      return move(table, event.seat, { kind: "roll", face: event.face }, event.auto === true);
    case "chose":
      return move(table, event.seat, { kind: "choice", move: event.move }, event.auto === true);
    case "resigned":
    case "timed-out":
    case "forfeited":
      take(table, { kind: "leave", seat: event.seat });
      return event.seat === before.position.toMove ? restartClock(table) : table;
    case "declined":
    case "cancelled":
      return { ...table, status: "cancelled", paused: false, closedBy: event };
    case "expired":
      return { ...table, status: "cancelled" };
    case "retimed":
      return { ...table, turn: { ...table.turn, since: Math.min(table.turn.since, event.at) } };
    case "paused":
      return { ...table, paused: true, turn: { since: event.at, timeLeft: event.timeLeft } };
    case "resumed":
      return { ...table, paused: false, turn: { since: event.at, timeLeft: table.turn.timeLeft } };
    case "voided":
      return voidFrom(table, event.round);
    case "substituted":
      table.replaced = [...table.replaced, occupant(table, event.seat).player];
      changeSeat(table, event.seat, { player: event.player, missed: 0 });
      return event.seat === table.position.toMove ? restartClock(table) : table;
    case "rematched":
      return { ...table, rematch: event.table, rematches: table.rematches + 1 };
    case "called":
      return { ...table, calls: table.calls + 1 };
    default:
      throw new Error(`Event ${event.seq} cannot be applied`);
  }
}

function startIfReady(table: Draft): Table {
  if (table.seats.includes(null)) return table;
  if (earnsLevels(table) && !table.approved) return { ...table, status: "awaiting-approval" };
  return restartClock({ ...table, status: "playing", salts: saltsOf(table.seats) });
}

function move(table: Draft, seat: number, step: Step, auto: boolean): Table {
  const before = table.position;
  const { player, missed } = occupant(table, seat);
  take(table, step);
  const { game, position } = table;
  if (earnsLevels(table) && game.levelsIn?.(position)[seat] !== game.levelsIn?.(before)[seat]) {
    table.levels = [...table.levels, { player, round: before.round, roll: table.rolls }];
  }
  // A roll that leaves a choice to make is half a turn, and the same clock runs on.
  const midTurn = position.toMove === seat && !position.legal.includes(ROLL);
  if (auto ? !midTurn : missed > 0) changeSeat(table, seat, { missed: auto ? missed + 1 : 0 });
  return midTurn ? table : restartClock(table);
}

function take(table: Draft, step: Step): void {
  const before = table.position;
  table.position = unwrap(play(table.game, before, step));
  table.roundJustEnded = endsRound(before, table.position);
  table.steps = [...table.steps, step];
  const seat = table.roundJustEnded ? (table.position.results.at(-1)?.winner ?? null) : null;
  if (seat !== null)
    table.roundsWon = [...table.roundsWon, { player: occupant(table, seat).player, seat, round: before.round }];
  if (table.position.toMove !== null) return;
  table.status = "finished";
  table.paused = false;
}

function voidFrom(table: Draft, round: number): Table {
  table.steps = withoutRounds(table.game, table.steps, round);
  table.position = unwrap(replay(table.game, table.steps));
  table.levels = table.levels.filter((level) => level.round < round);
  table.roundsWon = table.roundsWon.filter((won) => won.round < round);
  table.status = table.position.toMove === null ? "finished" : "playing";
  table.voids++;
  return restartClock(table);
}

function restartClock(table: Draft): Table {
  table.turn = { since: table.updatedAt, timeLeft: (table.settings.clock ?? 0) * 1000 };
  return table;
}

function occupant(table: Table, seat: number): Seat {
  const found = table.seats[seat];
  if (!found) throw new Error(`Nobody is in seat ${seat}`);
  return found;
}

function changeSeat(table: Draft, seat: number, change: Partial<Seat>): void {
  table.seats = replaced(table.seats, seat, { ...occupant(table, seat), ...change });
}
