import { CompiledQuery } from "kysely";
import { StoreUnavailable } from "./errors.ts";
import type { Db } from "./schema.ts";

const MAX_SHARING = 200;
const MAX_WAITING = 20_000;

const BEGIN = CompiledQuery.raw("savepoint one");
const UNDO = CompiledQuery.raw("rollback to one");
const END = CompiledQuery.raw("release one");

export type Transact = <Value>(work: (transaction: Db) => Promise<Value>) => Promise<Value>;

interface Waiting {
  work(transaction: Db): Promise<unknown>;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Runs one within the others' transaction, all or nothing, and returns how to answer it. */
async function runAmongOthers(transaction: Db, { work, resolve, reject }: Waiting): Promise<() => void> {
  await transaction.executeQuery(BEGIN);
  const answer = await work(transaction).then(
    (value) => () => resolve(value),
    async (error: unknown) => {
      if (error instanceof StoreUnavailable) throw error;
      await transaction.executeQuery(UNDO);
      return () => reject(error);
    },
  );
  await transaction.executeQuery(END);
  return answer;
}

async function commit(db: Db, group: readonly Waiting[]): Promise<void> {
  const answers: (() => void)[] = [];
  try {
    await db.transaction().execute(async (transaction) => {
      for (const waiting of group) {
        if (group.length > 1) answers.push(await runAmongOthers(transaction, waiting));
        else answers.push(waiting.resolve.bind(null, await waiting.work(transaction)));
      }
    });
  } catch (error) {
    for (const { reject } of group) reject(error);
    return;
  }
  for (const answer of answers) answer();
}

/** The writes of one event-loop turn share one wait for the disk. None is answered, or refused, before it is over. */
export function sharingCommits(db: Db): Transact {
  const waiting: Waiting[] = [];
  let busy = false;

  function schedule(): void {
    if (busy || waiting.length === 0) return;
    busy = true;
    setImmediate(async () => {
      await commit(db, waiting.splice(0, MAX_SHARING));
      busy = false;
      schedule();
    });
  }

  return (work) =>
    new Promise((resolve, reject) => {
      if (waiting.length >= MAX_WAITING) throw new StoreUnavailable(new Error("too many writes are waiting"));
      waiting.push({ work, resolve, reject });
      schedule();
    });
}
