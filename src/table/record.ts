import { at } from "../games/lists.ts";
import { makeMoves } from "../games/notation.ts";
import type { GameChoice } from "../games/registry.ts";
import { isIntervention } from "./events.ts";
import { type Change, rollsIn } from "./history.ts";
import { playerAt, type Status, saltsOf } from "./table.ts";

export const RECORD_FORMAT = "brink/1";

export interface RecordedRoll {
  readonly link: string;
  readonly face: number;
  readonly seat?: number;
  readonly round?: number;
  readonly at?: string;
  readonly auto?: boolean;
  readonly voided?: boolean;
}

export interface RecordedIntervention {
  readonly type: string;
  readonly at?: string;
  readonly by?: string;
  readonly reason?: string;
  readonly seat?: number;
  /** For a substitution: who came in, and who went. */
  readonly player?: string;
  readonly replaced?: string;
  /** For a void: the round, and the whole game as it stood just before. */
  readonly round?: number;
  readonly moves?: string;
}

/** All that is needed to check a game with no server. See docs/fair-dice.md. */
export interface GameRecord extends GameChoice {
  readonly format: typeof RECORD_FORMAT;
  readonly players: readonly string[];
  readonly moves: string;
  readonly winners: readonly number[];
  readonly commitment: string;
  readonly salts: readonly string[];
  readonly rolls: readonly RecordedRoll[];
  readonly interventions?: readonly RecordedIntervention[];
  readonly table?: string;
  readonly status?: Status;
  readonly createdAt?: string;
  readonly startedAt?: string;
  readonly finishedAt?: string;
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

export function makeRecord(history: readonly Change[], nameOf: (player: string) => string): GameRecord {
  const table = at(history, history.length - 1).after;
  const started = history.find(({ after }) => after.status === "playing");
  const finished = history.findLast(({ before }) => before.status !== "finished");
  return {
    format: RECORD_FORMAT,
    table: table.id,
    game: table.game.id,
    ...(table.settings.rules && { rules: table.settings.rules }),
    status: table.status,
    players: table.seats.flatMap((seat) => (seat ? nameOf(seat.player) : [])),
    moves: makeMoves(table.game, table.steps),
    winners: table.position.winners,
    commitment: table.settings.commitment,
    salts: saltsOf(table.seats),
    rolls: rollsIn(history).map(({ link, face, seat, round, at: time, auto, voided }) => ({
      link,
      face,
      seat,
      round,
      at: isoTime(time),
      ...(auto && { auto }),
      ...(voided && { voided }),
    })),
    interventions: history.flatMap((change) => interventionIn(change, nameOf) ?? []),
    createdAt: isoTime(table.createdAt),
    ...(started && { startedAt: isoTime(started.event.at) }),
    ...(finished && table.status === "finished" && { finishedAt: isoTime(finished.event.at) }),
  };
}

function interventionIn({ before, event }: Change, nameOf: (player: string) => string): RecordedIntervention | null {
  if (!isIntervention(event)) return null;
  return {
    type: event.type,
    at: isoTime(event.at),
    by: nameOf(event.by),
    reason: event.reason,
    ...("seat" in event && { seat: event.seat }),
    ...(event.type === "voided" && { round: event.round, moves: makeMoves(before.game, before.steps) }),
    ...(event.type === "substituted" && {
      player: nameOf(event.player),
      replaced: nameOf(playerAt(before, event.seat) ?? ""),
    }),
  };
}
