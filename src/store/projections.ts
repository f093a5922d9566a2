import { type Act, isIntervention, type TableEvent } from "../table/events.ts";
import type { Change } from "../table/history.ts";
import { rollOf } from "../table/rolls.ts";
import { invited, isAttended, keptFor, seatFor } from "../table/seating.ts";
import { solverWork } from "../table/solver-work.ts";
import { earnsLevels, playerAt, type Table } from "../table/table.ts";
import { noteDeparturesFrom } from "./departures.ts";
import { logAct } from "./gms.ts";
import { changeLevel } from "./ledger.ts";
import { diceKey, insertRolls, type Thrown } from "./rolls.ts";
import { type Db, flag, type RollRow, type Schema, type SeatRow } from "./schema.ts";
import { saveResults } from "./seasons.ts";
import type { Caller } from "./sessions.ts";
import type { Notify } from "./store.ts";

/** More to write in the same transaction as an event. */
export type ExtraWrite = (transaction: Db, notify: Notify) => Promise<void>;

/** The session on whose say an event is stored. */
export interface Warrant {
  readonly tokenHash: string;
  /** Its player, and any others whose accounts must not change meanwhile. */
  readonly players: readonly string[];
  /** Why the session, as it now stands, may not do this. */
  refusal(caller: Caller | undefined): Error | undefined;
}

export interface Append extends Change {
  /** Absent when the server acts by itself. */
  readonly warrant?: Warrant | undefined;
  /** For a table's first event. */
  readonly secret?: string;
  /** When the server next has something to do at the table, and whether it had anything before. */
  readonly dueAt: number | null;
  readonly wasDue: boolean;
  readonly extras: readonly ExtraWrite[];
}

/** Writes all that is derived from new events: the lobby's rows, the archive, levels and the GMs' log. */
export async function project(transaction: Db, appends: readonly Append[], notify: Notify): Promise<void> {
  await archive(transaction, appends);
  for (const append of appends) {
    const { before, event, after } = append;
    const reseated = event.type === "created" || before.status !== after.status || changedPlayers(before, after);
    if (reseated || append.wasDue || append.dueAt !== null) await saveTable(transaction, append);
    if (reseated) await saveSeats(transaction, after);
    if (event.type === "created" || (event.type === "voided" && reseated)) await noteDeparturesFrom(transaction, after);
    if (before.levels !== after.levels) await saveLevels(transaction, append);
    if (earnsLevels(after) && (before.status === "finished") !== (after.status === "finished"))
      await saveResults(transaction, after);
    if (isIntervention(event) || event.type === "approved") await saveAct(transaction, before, event);
    for (const extra of append.extras) await extra(transaction, notify);
    if (reseated) notify({ kind: "lobby" });
    const players = reseated ? [...new Set([...playersAt(before), ...playersAt(after)])] : playersAt(after);
    notify({ kind: "table", id: after.id, seq: after.seq, players });
  }
}

function playersAt(table: Table): string[] {
  return table.seats.flatMap((seat, index) => seat?.player ?? keptFor(table, index) ?? []);
}

function changedPlayers(before: Table, after: Table): boolean {
  if (before.kept !== after.kept) return true;
  return before.seats !== after.seats && after.seats.some((seat, index) => seat?.player !== playerAt(before, index));
}

async function archive(transaction: Db, changes: readonly Change[]): Promise<void> {
  const rows: RollRow[] = [];
  const thrown: Thrown[] = [];
  for (const { before, event } of changes) {
    const roll = rollOf(before, event);
    if (!roll) continue;
    const { id: game, faces } = before.game;
    const { number, at, player, round, face, link } = roll;
    rows.push({
      chain: before.id,
      number,
      at,
      player_id: player,
      game,
      dice: diceKey([faces.length]),
      round,
      face,
      link,
      auto: flag(roll.auto),
      voided: 0,
      label: null,
      label_key: null,
      detail: null,
    });
    // Only a die numbered from 1 belongs in the chart for its number of sides.
    if (faces.every((shown, side) => shown === side + 1)) thrown.push({ player, sides: faces.length, face });
  }
  await insertRolls(transaction, rows, thrown);
}

/** The lobby is for joining someone or watching them, so a table that is empty, or kept for others, is not in it. */
function lobbyOf(table: Table): Schema["tables"]["lobby"] {
  if (table.settings.unlisted) return null;
  if (table.status === "playing") return "playing";
  return isAttended(table) && seatFor(table, undefined) !== -1 ? "open" : null;
}

async function saveTable(transaction: Db, { after, secret, dueAt }: Append): Promise<void> {
  const { id, status, seq, game, settings } = after;
  const state = { status, seq, due_at: dueAt, work: solverWork(after), lobby: lobbyOf(after), maker: settings.by };
  if (secret === undefined) {
    await transaction.updateTable("tables").set(state).where("id", "=", id).execute();
    return;
  }
  const listed = flag(!settings.unlisted);
  await transaction
    .insertInto("tables")
    .values({ id, game: game.id, listed, secret, warned: 0, ...state })
    .execute();
}

function resultOf({ status, position: { winners } }: Table, seat: number): string | null {
  if (status !== "finished") return null;
  if (!winners.includes(seat)) return "lost";
  return winners.length === 1 ? "won" : "tied";
}

async function saveSeats(transaction: Db, table: Table): Promise<void> {
  const { id, game, status, settings, seats, replaced, updatedAt } = table;
  const shared = { table_id: id, game: game.id, status, listed: flag(!settings.unlisted), changed_at: updatedAt };
  const row = (seat: number, player_id: string, role: SeatRow["role"]): SeatRow => ({
    ...shared,
    seat,
    player_id,
    role,
    result: role === "seated" ? resultOf(table, seat) : null,
  });
  const rows = seats.flatMap((taken, seat) => {
    if (taken) return row(seat, taken.player, "seated");
    const player = keptFor(table, seat);
    return player ? row(seat, player, invited(table).includes(player) ? "invited" : "kept") : [];
  });
  rows.push(...replaced.map((player, index) => row(seats.length + index, player, "replaced")));
  await transaction.deleteFrom("seats").where("table_id", "=", table.id).execute();
  if (rows.length > 0) await transaction.insertInto("seats").values(rows).execute();
}

async function saveLevels(transaction: Db, { before, event, after }: Change): Promise<void> {
  const shared = { at: event.at, table_id: after.id };
  for (const { player, roll } of after.levels.filter((level) => !before.levels.includes(level))) {
    await changeLevel(transaction, { ...shared, player_id: player, roll, change: 1, cause: "jack" });
  }
  const reason = isIntervention(event) ? event.reason : null;
  for (const { player, roll } of before.levels.filter((level) => !after.levels.includes(level))) {
    await changeLevel(transaction, { ...shared, player_id: player, roll, change: -1, cause: "void", reason });
  }
}

async function saveAct(
  transaction: Db,
  before: Table,
  event: Extract<TableEvent, { type: Act["type"] | "approved" }>,
): Promise<void> {
  const sitter = event.type === "forfeited" || event.type === "substituted" ? playerAt(before, event.seat) : null;
  if (event.type === "voided") {
    const rolls = transaction.updateTable("rolls").set({ voided: 1 });
    await rolls.where("chain", "=", before.id).where("round", ">=", event.round).execute();
  }
  await logAct(transaction, {
    at: event.at,
    gm_id: event.by,
    act: event.type,
    table_id: before.id,
    player_id: event.type === "substituted" ? event.player : sitter,
    replaced_id: event.type === "substituted" ? sitter : null,
    amount: event.type === "voided" ? event.round : null,
    reason: event.type === "approved" ? "" : event.reason,
  });
}
