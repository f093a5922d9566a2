import { isIntervention } from "../table/events.ts";
import type { Change } from "../table/history.ts";
import { rollOf } from "../table/rolls.ts";
import { playerAt, type Table } from "../table/table.ts";
import { logAct } from "./gms.ts";
import { changeLevel } from "./ledger.ts";
import { diceKey, insertRolls, type Thrown } from "./rolls.ts";
import { type Db, flag, type RollRow } from "./schema.ts";
import type { Notify } from "./store.ts";

/** More to write in the same transaction as an event. */
export type Extra = (transaction: Db, notify: Notify) => Promise<void>;

export interface Append extends Change {
  /** For a table's first event. */
  readonly secret?: string;
  /** When the server next has something to do at the table, and whether it had anything before. */
  readonly dueAt: number | null;
  readonly wasDue: boolean;
  readonly extras: readonly Extra[];
}

/** Writes all that is derived from new events: the lobby's rows, the archive, levels and the GMs' log. */
export async function project(transaction: Db, appends: readonly Append[], notify: Notify): Promise<void> {
  await archive(transaction, appends);
  for (const append of appends) {
    const { before, event, after } = append;
    const reseated = event.type === "created" || before.status !== after.status || changedPlayers(before, after);
    if (reseated || append.wasDue || append.dueAt !== null) await saveTable(transaction, append);
    if (reseated) await saveSeats(transaction, after);
    if (before.levels !== after.levels) await saveLevels(transaction, append);
    if (isIntervention(event) || event.type === "approved") await saveAct(transaction, append);
    for (const extra of append.extras) await extra(transaction, notify);
    if (reseated) notify({ kind: "lobby" });
    notify({ kind: "table", id: after.id, seq: after.seq, players: after.seats.flatMap((seat) => seat?.player ?? []) });
  }
}

function changedPlayers(before: Table, after: Table): boolean {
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

async function saveTable(transaction: Db, { after, secret, dueAt }: Append): Promise<void> {
  const { id, status, seq, game, settings } = after;
  const state = { status, seq, due_at: dueAt };
  if (secret === undefined) {
    await transaction.updateTable("tables").set(state).where("id", "=", id).execute();
    return;
  }
  const listed = flag(!settings.unlisted);
  await transaction
    .insertInto("tables")
    .values({ id, game: game.id, listed, secret, ...state })
    .execute();
}

function resultOf({ status, position: { winners } }: Table, seat: number): string | null {
  if (status !== "finished") return null;
  if (!winners.includes(seat)) return "lost";
  return winners.length === 1 ? "won" : "tied";
}

async function saveSeats(transaction: Db, table: Table): Promise<void> {
  const shared = { table_id: table.id, game: table.game.id, status: table.status };
  const rows = table.seats.flatMap((taken, seat) =>
    taken ? { ...shared, seat, player_id: taken.player, result: resultOf(table, seat) } : [],
  );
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

async function saveAct(transaction: Db, { before, event }: Change): Promise<void> {
  if (!("by" in event)) return;
  if (event.type === "voided") {
    const rolls = transaction.updateTable("rolls").set({ voided: 1 });
    await rolls.where("chain", "=", before.id).where("round", ">=", event.round).execute();
  }
  await logAct(transaction, {
    at: event.at,
    gm_id: event.by,
    act: event.type,
    table_id: before.id,
    player_id: "player" in event ? event.player : (playerAt(before, "seat" in event ? event.seat : null) ?? null),
    amount: "round" in event ? event.round : null,
    reason: "reason" in event ? event.reason : "",
  });
}
