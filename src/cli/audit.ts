import { setImmediate } from "node:timers/promises";
import { findGame } from "../games/registry.ts";
import { auditStore } from "../store/audit.ts";
import { countRows } from "../store/copy.ts";
import { counted } from "./counted.ts";
import { Exit } from "./exit.ts";
import { withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";
import { startProgress } from "./progress.ts";

const FAULTS_NAMED = 100;

export async function auditCommand(options: StoreOptions & { readonly json?: boolean }): Promise<void> {
  const report = await withStore(
    options,
    (store) =>
      store.snapshot(async (db) => {
        const [tables, players] = [await countRows(db, "tables"), await countRows(db, "players")];
        const progress = await startProgress("Checking", tables + players);
        const faults: string[] = [];
        try {
          for await (const fault of auditStore(db, findGame)) {
            if (fault && faults.length < FAULTS_NAMED) faults.push(fault);
            progress.advance(1);
            await setImmediate();
          }
        } finally {
          progress.stop();
        }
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
