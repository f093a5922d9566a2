import { at } from "../core/lists.ts";
import { makeMoves } from "../games/notation.ts";
import { isIntervention } from "../table/events.ts";
import { type Change, rollsIn } from "../table/history.ts";
import { playerAt, saltsOf } from "../table/table.ts";
import { type GameRecord, RECORD_FORMAT, type RecordedIntervention } from "./format.ts";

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
    rolls: rollsIn(history).map(({ link, face, seat, round, at: time, auto, ordered, voided }) => ({
      link,
      face,
      seat,
      round,
      at: isoTime(time),
      ...(auto && { auto }),
      ...(ordered && { ordered }),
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
    ...((event.type === "forfeited" || event.type === "substituted") && { seat: event.seat }),
    ...(event.type === "voided" && { round: event.round, moves: makeMoves(before.game, before.steps) }),
    ...(event.type === "substituted" && {
      player: nameOf(event.player),
      replaced: nameOf(playerAt(before, event.seat) ?? ""),
    }),
  };
}
