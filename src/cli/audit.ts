import { findGame } from "../games/registry.ts";
import { auditStore } from "../store/audit.ts";
import { countRows } from "../store/copy.ts";
import { counted } from "./counted.ts";
import { Exit } from "./exit.ts";
import { withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";
import { faultsIn } from "./progress.ts";

export async function auditCommand(options: StoreOptions & { readonly json?: boolean }): Promise<void> {
  const report = await withStore(
    options,
    (store) =>
      store.snapshot(async (db) => {
        const [tables, players] = [await countRows(db, "tables"), await countRows(db, "players")];
        const { faults } = await faultsIn(auditStore(db, findGame), "Checking", tables + players);
        return { ok: faults.length === 0, tables, players, faults };
      }),
    { mustExist: true },
  );
  if (options.json) console.log(JSON.stringify(report));
  if (!report.ok) throw new Exit(1, report.faults.join("\n"));
  if (!options.json)
    console.log(
      `Verified ${counted(report.tables, "table")} and ${counted(report.players, "player")}: every roll, result and level holds.`,
    );
}
