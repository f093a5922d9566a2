import { readdirSync } from "node:fs";
import { sql } from "kysely";

/** Makes the database refuse one kind of statement, as if it did not fit the disk. Returns the way to end that. */
export async function failAt({ store }, statement, table) {
  const run = (text) => sql.raw(text).execute(store.db);
  const trigger = `create trigger no_room before ${statement} on ${table}`;
  if (store.isShared) {
    await run(
      "create or replace function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$",
    );
    await run(`${trigger} execute function no_room()`);
  } else await run(`${trigger} begin select raise(rollback, 'database or disk is full'); end`);
  return () => run(`drop trigger no_room ${store.isShared ? `on ${table}` : ""}`);
}

/** Gives a class this many megabytes of work. */
export async function fatten(db, id, megabytes) {
  for (let lesson = 0; lesson < megabytes; lesson++) {
    const row = { class_id: id, lesson_id: `old${lesson}`, done: 0, data: "x".repeat(20_000) };
    const rows = Array.from({ length: 50 }, (_, pupil) => ({ ...row, pupil }));
    await db.insertInto("class_work").values(rows).execute();
  }
}

export const backupsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name !== ".brink-site")
    .sort();
export const failing = async ({ services }) => (await services.health.status()).failing.map(({ what }) => what);
export const healthOf = async (server) => (await server.request("GET", "/healthz")).status;
