import { StoreRefused, StoreUnavailable } from "../store/errors.ts";
import { openSqlite } from "../store/sqlite.ts";
import type { Store } from "../store/store.ts";
import { Exit } from "./exit.ts";
import type { StoreOptions } from "./options.ts";

/** Opens the store for the length of a command. */
export async function withStore<Value>(options: StoreOptions, work: (store: Store) => Promise<Value>): Promise<Value> {
  let store: Store | undefined;
  try {
    store = await openSqlite(options.data || "data");
    return await work(store);
  } catch (error) {
    if (error instanceof StoreUnavailable) throw new Exit(1, `Cannot use the database: ${error.message}.`);
    throw error instanceof StoreRefused ? new Exit(1, error.message) : error;
  } finally {
    await store?.close();
  }
}
