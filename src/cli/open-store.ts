import { setTimeout } from "node:timers/promises";
import { StoreMissing, StoreRefused, StoreUnavailable } from "../store/errors.ts";
import type { Db } from "../store/schema.ts";
import { readSetting } from "../store/settings.ts";
import type { Opening, Store } from "../store/store.ts";
import { HEARTBEAT_MS } from "../store/uptime.ts";
import { Exit } from "./exit.ts";
import { makesBackups, type StoreOptions } from "./options.ts";

const LOOK_EVERY_MS = 250;

async function open(options: StoreOptions, given: Opening): Promise<Store> {
  const { data, databaseUrl } = options;
  const beforeUpgrade = async (store: Store): Promise<void> =>
    (await import("./upgrade-backup.ts")).backUpBeforeUpgrade(store, options);
  const opening = makesBackups(options) ? { ...given, beforeUpgrade } : given;
  if (databaseUrl) return (await import("../store/postgres.ts")).openPostgres(databaseUrl, opening);
  return (await import("../store/sqlite.ts")).openSqlite(data, opening);
}

/** A store's failure as a command's last line. */
export function asExit(error: unknown): unknown {
  if (error instanceof StoreMissing) return new Exit(2, error.message);
  if (error instanceof StoreUnavailable) return new Exit(1, `Cannot use the database: ${error.message}.`);
  return error instanceof StoreRefused ? new Exit(1, error.message) : error;
}

/** Opens the store for the length of a command. */
export async function withStore<Value>(
  options: StoreOptions,
  work: (store: Store) => Promise<Value>,
  opening: Opening = {},
): Promise<Value> {
  let store: Store | undefined;
  try {
    store = await open(options, opening);
    return await work(store);
  } catch (error) {
    throw asExit(error);
  } finally {
    await store?.close();
  }
}

/** Keeps a second server or restore out of a SQLite folder. Servers on PostgreSQL are made to share. */
export async function withFolderLock({ data, databaseUrl }: StoreOptions, work: () => Promise<void>): Promise<void> {
  let release: (() => void) | undefined;
  try {
    if (!databaseUrl) release = (await import("../store/sqlite.ts")).lockFolder(data);
    await work();
  } catch (error) {
    throw asExit(error);
  } finally {
    release?.();
  }
}

/** Either clock may be wrong, so all that counts is whether the heartbeat changes. */
export async function refuseIfServed(db: Db): Promise<void> {
  const beat = await readSetting(db, "alive-at");
  for (let waited = 0; beat !== "0" && waited < HEARTBEAT_MS * 1.3; waited += LOOK_EVERY_MS) {
    await setTimeout(LOOK_EVERY_MS);
    if ((await readSetting(db, "alive-at")) !== beat)
      throw new Exit(1, "A server is using that database. Stop it first.");
  }
}
