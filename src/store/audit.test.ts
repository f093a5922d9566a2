import { copyFileSync } from "node:fs";
import { sql } from "kysely";
import { expect, it, onTestFinished } from "vitest";
import { faultsIn } from "../../test/support/effort.ts";
import { scratch } from "../../test/support/folders.ts";
import { databaseFile, openSqlite } from "./sqlite.ts";

it.each([
  [`update tables set secret = '${"0".repeat(64)}'`, "Its secret does not lead to its commitment."],
  ["update tables set status = 'playing'", "It is listed as playing, but is finished."],
  ["update rolls set voided = 1 - voided", "Its rolls in the archive are not those of its history."],
  ["update rolls set player_id = 'nobody'", "Its rolls in the archive are not those of its history."],
  ["update rolls set private = 1", "It is not private, but the archive hides it."],
  ["update ledger set cause = 'adjustment'", "is not in the ledger once."],
  ["update players set level = 50", "Their level is 50, but the ledger makes it"],
  ["delete from rolls where game = 'roller'", "A roll at the die roller is missing."],
  ["update rolls set face = face + 1 where game = 'roller'", "Roll 1 at the die roller"],
  [`update events set data = replace(data, '"salt":"', '"salt":"x')`, "does not hold"],
  [`update events set data = replace(data, '"rolled"', '"from-the-future"')`, "does not know all its events"],
  ["update events set data = 'rubbish' where seq = 2", "It cannot be read."],
])("finds what was done by: %s", async (tampering, fault) => {
  const folder = scratch();
  copyFileSync("test/fixtures/format-1/backup.db", databaseFile(folder));
  const store = await openSqlite(folder);
  onTestFinished(() => store.close());
  expect(await faultsIn(store)).toEqual([]);
  await sql.raw(tampering).execute(store.db);
  expect(await faultsIn(store)).toContainEqual(expect.stringContaining(fault));
});
