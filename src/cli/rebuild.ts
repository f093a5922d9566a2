import { setImmediate } from "node:timers/promises";
import { findGame } from "../games/registry.ts";
import { countRows } from "../store/copy.ts";
import { rebuildStore } from "../store/rebuild.ts";
import type { Db } from "../store/schema.ts";
import { counted } from "./counted.ts";
import { Exit } from "./exit.ts";
import { refuseIfServed, withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";
import { startProgress } from "./progress.ts";

const FAULTS_NAMED = 100;

async function rebuildAll(transaction: Db): Promise<{ tables: number; damaged: string[] }> {
  const tables = await countRows(transaction, "tables");
  const progress = await startProgress("Rebuilding", tables);
  const damaged: string[] = [];
  try {
    for await (const id of rebuildStore(transaction, findGame)) {
      if (id) damaged.push(id);
      progress.advance(1);
      await setImmediate();
    }
  } finally {
    progress.stop();
  }
  return { tables, damaged };
}

export async function rebuild(options: StoreOptions): Promise<void> {
  const { tables, damaged } = await withStore(
    options,
    async (store) => {
      await refuseIfServed(store.db);
      return store.write(rebuildAll);
    },
    { mustExist: true },
  );
  console.log(`Rebuilt the archive, lists, results and levels from ${counted(tables - damaged.length, "table")}.`);
  const faults = damaged
    .slice(0, FAULTS_NAMED)
    .map((id) => `Table ${id}: Its events are damaged. Its rows are as they were, and its rolls are in no face count.`);
  if (faults.length > 0) throw new Exit(1, faults.join("\n"));
}
