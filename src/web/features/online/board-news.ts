// What an online board says besides the game's own story.
import type { Away } from "../../../api/fields.ts";
import { named, type Words } from "../../../core/message.ts";
import { isIntervention } from "../../../table/events.ts";
import type { Change } from "../../../table/history.ts";
import { awaitedSeat, legalMoves, playerAt, type Table } from "../../../table/table.ts";
import { tellAway } from "../../parts/away.ts";
import { msg } from "../../ui/language.tsx";
import type { TableConnection } from "./connection.ts";
import { tellEvent } from "./event-words.ts";

export function whyHalted({ outdated }: TableConnection, { status, paused }: Table): Words | undefined {
  if (outdated.value) return msg("Brink has been updated");
  if (status === "cancelled") return msg("This game was cancelled");
  return paused ? msg("Paused by a GM") : undefined;
}

export function awayAt({ away }: TableConnection, table: Table, seat: number | null): Away | undefined {
  return away.value.find(({ player }) => player === playerAt(table, seat));
}

/** The last event in words, if the board would not tell of it by itself. */
function latestNews(connection: TableConnection): Words | undefined {
  const history = connection.history.value;
  // Nothing that follows may push a GM's reason for ending the game off the board.
  const latest = history.find(({ after }) => after.closedBy) ?? history.findLast(({ event }) => event.type !== "cut");
  if (!latest) return undefined;
  const { event } = latest;
  const byClock =
    (event.type === "rolled" || event.type === "chose") &&
    (event.auto || (event.ordered && !latest.after.roundJustEnded));
  const noteworthy =
    isIntervention(event) || byClock || ["called", "timed-out", "resigned", "dropped", "restored"].includes(event.type);
  return noteworthy ? tellEvent(latest, connection.names.nameOf) : undefined;
}

/** Why the awaited player is not playing, if that is known. */
function tellAbsence(connection: TableConnection, table: Table): Words | undefined {
  const seat = awaitedSeat(table);
  const id = playerAt(table, seat) ?? "";
  const player = named(connection.names.nameOf(id));
  if (connection.people.value[id]?.suspended) return msg("{player} is suspended, and cannot play.", { player });
  const away = awayAt(connection, table, seat);
  return away && msg("{away}, so their clock waits.", { away: tellAway(player, away) });
}

function tellOwnPlight({ history, names }: TableConnection, table: Table, mySeat: number): Words | undefined {
  const exit = history.value.findLast(
    ({ before, after }) => after.position.left[mySeat] && !before.position.left[mySeat],
  );
  if (exit) return tellEvent(exit, names.nameOf);
  const { toMove, legal } = table.position;
  const hasLostChoice = toMove === mySeat && legalMoves(table).length === 1 && legal.length > 1;
  return hasLostChoice ? msg("With cuts, you must roll while you cannot bust.") : undefined;
}

/** `cutWait` says whose cut is awaited. */
export function newsAt(connection: TableConnection, table: Table, mySeat: number, cutWait?: Words): Words | undefined {
  const absence = tellAbsence(connection, table);
  return cutWait
    ? (absence ?? cutWait)
    : (latestNews(connection) ?? tellOwnPlight(connection, table, mySeat) ?? absence);
}

/** A GM has changed the seats or the round since the last move, so the hands that it left would mislead. */
export function isResultStale(history: readonly Change[]): boolean {
  const kinds = ["rolled", "chose", "substituted", "voided"];
  const last = history.findLast(({ event }) => kinds.includes(event.type));
  return last !== undefined && isIntervention(last.event);
}
