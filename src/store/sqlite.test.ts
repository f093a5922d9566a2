import { sql } from "kysely";
import { expect, it } from "vitest";
import { scratch } from "../../test/support/folders.ts";
import { openSqlite } from "./sqlite.ts";

it("lets a server checkpoint as its log grows, and never a command", async () => {
  const stores = [await openSqlite(scratch(), "server"), await openSqlite(scratch(), "command")];
  const asked = await Promise.all(stores.map(({ db }) => sql`pragma wal_autocheckpoint`.execute(db)));
  expect(asked.map(({ rows }) => rows)).toEqual([[{ wal_autocheckpoint: 1000 }], [{ wal_autocheckpoint: 0 }]]);
  for (const store of stores) await store.close();
});

// Killing a process cannot show this: only a power cut loses what the system has not yet written.
it("waits for the disk at every commit", async () => {
  const store = await openSqlite(scratch());
  expect((await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(store.db)).rows).toEqual([
    { journal_mode: "wal", synchronous: 2 },
  ]);
  await store.close();
});
