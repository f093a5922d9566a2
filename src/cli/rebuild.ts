import { findGame } from "../games/registry.ts";
import { countRows } from "../store/copy.ts";
import { rebuildStore } from "../store/rebuild.ts";
import { counted } from "./counted.ts";
import { Exit } from "./exit.ts";
import { refuseIfServed, withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";
import { faultsIn } from "./progress.ts";

export async function rebuild(options: StoreOptions): Promise<void> {
  const { tables, faults, count } = await withStore(
    options,
    async (store) => {
      await refuseIfServed(store.db);
      return store.write(async (transaction) => {
        const all = await countRows(transaction, "tables");
        return { tables: all, ...(await faultsIn(rebuildStore(transaction, findGame), "Rebuilding", all)) };
      });
    },
    { mustExist: true },
  );
  console.log(`Rebuilt the archive, lists, results and levels from ${counted(tables - count, "table")}.`);
  const damaged = "Its events are damaged. Its rows are as they were, and its rolls are in no face count.";
  if (count > 0) throw new Exit(1, faults.map((id) => `Table ${id}: ${damaged}`).join("\n"));
}
