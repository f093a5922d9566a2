import { sql } from "kysely";
import type { Db, Schema } from "./schema.ts";

/** Every table, with its primary key. */
const KEYS: { readonly [Name in keyof Schema]: readonly (keyof Schema[Name] & string)[] } = {
  settings: ["key"],
  players: ["id"],
  sessions: ["token_hash"],
  sign_in_links: ["code_hash"],
  imported_rows: ["name_hash"],
  attempts: ["key"],
  idempotency_keys: ["key_hash"],
  tables: ["id"],
  seats: ["table_id", "seat"],
  departures: ["table_id", "player_id"],
  events: ["table_id", "seq"],
  rolls: ["chain", "number"],
  face_counts: ["player_id", "sides", "face"],
  uncounted: ["id"],
  rollers: ["player_id"],
  ledger: ["id"],
  gm_log: ["id"],
  purges: ["player_id"],
  calls: ["table_id", "player_id"],
  orders: ["table_id", "player_id"],
  subscriptions: ["id"],
  looks: ["id"],
  talk: ["table_id", "id"],
  seasons: ["id"],
  season_games: ["table_id"],
  results: ["table_id", "player_id"],
  tournaments: ["id"],
  holidays: ["player_id", "starts_at"],
  seekers: ["player_id"],
  join_links: ["code_hash"],
  join_requests: ["code_hash"],
  teachers: ["key_hash"],
  teacher_invitations: ["id"],
  key_recoveries: ["id"],
  classes: ["id"],
  class_colleagues: ["id"],
  class_lessons: ["class_id", "id"],
  class_work: ["class_id", "lesson_id", "pupil"],
  class_summaries: ["class_id", "pupil"],
  class_events: ["class_id", "seq"],
  class_names: ["class_id", "seq"],
  deleted_classes: ["id"],
  backups: ["name"],
  servers: ["id"],
  outages: ["start"],
  outbox: ["id"],
};

export const TABLE_NAMES = Object.keys(KEYS) as (keyof Schema)[];

const ROWS_PER_READ = 1000;

/** A whole table in the order of its key, a batch at a time. */
export async function* batchesOf<Name extends keyof Schema>(db: Db, name: Name): AsyncGenerator<Schema[Name][]> {
  const key = sql.join(KEYS[name].map((column) => sql.ref(column)));
  for (let last: Schema[Name] | undefined; ; ) {
    const after = last ? sql`where (${key}) > (${sql.join(KEYS[name].map((column) => last?.[column]))})` : sql``;
    const { rows } = await sql<
      Schema[Name]
    >`select * from ${sql.table(name)} ${after} order by ${key} limit ${ROWS_PER_READ}`.execute(db);
    if (rows.length === 0) return;
    yield rows;
    last = rows.at(-1);
  }
}

export async function countRows(db: Db, name: keyof Schema): Promise<number> {
  const counted = db.selectFrom(name).select(({ fn }) => fn.countAll<number>().as("count"));
  return (await counted.executeTakeFirstOrThrow()).count;
}

/** Makes one store's rows the other's, whichever kinds they are. Both must be at the same migration. */
export async function copyRows(from: Db, transaction: Db): Promise<void> {
  const tables = new Set((await transaction.introspection.getTables()).map(({ name }) => name));
  for (const name of TABLE_NAMES.filter((each) => tables.has(each))) {
    await transaction.deleteFrom(name).execute();
    for await (const rows of batchesOf(from, name)) await transaction.insertInto(name).values(rows).execute();
  }
}
