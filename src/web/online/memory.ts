import { recallObject, remember } from "../ui/storage.ts";

const TABLES_KEPT = 500;

/** What this device has noted of a table, so that it need not take the server's word later. */
export interface TableMemory {
  readonly commitment?: string;
  /** By player: the salts that this device has sent, and the table's seq when it sent the first. */
  readonly sent?: Readonly<Record<string, { readonly since: number; readonly salts: readonly string[] }>>;
  /** Everyone's salts, as they were when play started. */
  readonly salts?: string;
  readonly rolls?: number;
  /** How many rounds' results have been moved on from. */
  readonly seen?: number;
}

export function memoryOf(table: string): TableMemory {
  return recallObject<Record<string, TableMemory>>("tables")[table] ?? {};
}

export function note(table: string, change: TableMemory): void {
  const { [table]: old, ...others } = recallObject<Record<string, TableMemory>>("tables");
  const recent = Object.fromEntries(Object.entries(others).slice(-TABLES_KEPT));
  remember("tables", { ...recent, [table]: { ...old, ...change } });
}
