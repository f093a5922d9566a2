import { sql } from "kysely";
import { expect, it } from "vitest";
import { scratch } from "../../test/support/folders.ts";
import { openSqlite } from "./sqlite.ts";

// Killing a process cannot show this: only a power cut loses what the system has not yet written.
it("waits for the disk at every commit", async () => {
  const store = await openSqlite(scratch());
  expect((await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(store.db)).rows).toEqual([
    { journal_mode: "wal", synchronous: 2 },
  ]);
  await store.close();
});
