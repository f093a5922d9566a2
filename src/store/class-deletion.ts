// A class is deleted in pieces, so that a large one neither holds up moves nor needs its own size in free disk.
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import type { Db } from "./schema.ts";
import type { Notify, Store } from "./store.ts";

const PIECE_BYTES = 256_000;
const PIECE_ROWS = 500;
/** What names nobody can wait, so it takes at most a fifth of the server's time. */
const REST_PER_WORK = 4;
const CLASSES_AT_A_TIME = 100;

/** The tables that can name a child. Events do where a release stored them. */
const NAMING = [
  { table: "class_names", key: ["seq"], content: "names" },
  { table: "class_events", key: ["seq"], content: "data" },
];
const EVERYTHING = [
  ...NAMING,
  { table: "class_summaries", key: ["pupil"], content: "data" },
  { table: "class_work", key: ["lesson_id", "pupil"], content: "data" },
  { table: "class_lessons", key: ["id"], content: "data" },
];

type Parts = typeof EVERYTHING;

/** Returns whether more may be left. */
async function deletePiece(transaction: Db, id: string, parts: Parts, notify: Notify): Promise<boolean> {
  let room = PIECE_BYTES;
  for (const { table, key, content } of parts) {
    const columns = sql.join(key.map((column) => sql.ref(column)));
    const ofClass = sql`from ${sql.table(table)} where class_id = ${id}`;
    const { rows } = await sql<Record<string, unknown> & { bytes: number }>`
      select ${columns}, octet_length(${sql.ref(content)}) as bytes ${ofClass}
      order by ${columns} limit ${PIECE_ROWS}`.execute(transaction);
    let last: (typeof rows)[number] | undefined;
    for (last of rows) {
      room -= last.bytes;
      if (room <= 0) break;
    }
    if (!last) continue;
    const lastKey = sql.join(key.map((column) => last[column]));
    await sql`delete ${ofClass} and (${columns}) <= (${lastKey})`.execute(transaction);
    notify({ kind: "class", id, erased: true });
    if (room <= 0 || rows.length === PIECE_ROWS) return true;
  }
  if (parts === EVERYTHING) await transaction.deleteFrom("deleted_classes").where("id", "=", id).execute();
  return false;
}

/** From here on nobody can reach the class, and its rows are noted for deletion. */
async function closeClass(transaction: Db, id: string, notify: Notify): Promise<void> {
  await transaction.deleteFrom("classes").where("id", "=", id).execute();
  await transaction.deleteFrom("class_colleagues").where("class_id", "=", id).execute();
  await transaction
    .insertInto("deleted_classes")
    .values({ id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  notify({ kind: "class", id, erased: true });
}

/** A small class goes whole. `store.scrub()` then takes a large one's names off the disk, and a chore the rest. */
export async function deleteClass(transaction: Db, id: string, notify: Notify): Promise<void> {
  await closeClass(transaction, id, notify);
  await deletePiece(transaction, id, EVERYTHING, notify);
}

export async function closeExpiredClasses(transaction: Db, now: number, notify: Notify): Promise<void> {
  const expired = transaction.selectFrom("classes").select("id").where("expires_at", "<=", now);
  for (const { id } of await expired.limit(CLASSES_AT_A_TIME).execute()) await closeClass(transaction, id, notify);
}

/** A piece to a commit. A class that cannot be deleted does not keep the others. */
async function purge(store: Store, parts: Parts, signal?: AbortSignal): Promise<void> {
  const failures: unknown[] = [];
  for (const { id } of await store.db.selectFrom("deleted_classes").select("id").execute()) {
    try {
      for (let more = true; more && !signal?.aborted; ) {
        const start = performance.now();
        more = await store.write((transaction, notify) => deletePiece(transaction, id, parts, notify));
        await store.emptyLog();
        if (more && parts === EVERYTHING) await setTimeout(Math.min(1000, REST_PER_WORK * (performance.now() - start)));
      }
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}

export function purgeNames(store: Store, signal?: AbortSignal): Promise<void> {
  return purge(store, NAMING, signal);
}

export function purgeClasses(store: Store, signal?: AbortSignal): Promise<void> {
  return purge(store, EVERYTHING, signal);
}
