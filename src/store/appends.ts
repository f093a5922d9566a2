import { compiledForRows } from "./compiled.ts";
import { StoreUnavailable } from "./errors.ts";
import { type Append, project } from "./projections.ts";
import type { Db, Schema } from "./schema.ts";
import { areInGoodStanding, findSessions } from "./sessions.ts";
import type { Notify, Store } from "./store.ts";

const MAX_BATCH = 200;

/** The waits of an append whose table or player another server holds. They outlast a frozen server's transaction. */
const RETRIES_MS = [2, 5, 10, 25, 50, 100, ...Array<number>(80).fill(250)];

interface Waiting {
  readonly append: Append;
  tries: number;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

type Outcome = boolean | "held" | Error;

/** Commits together the appends that are waiting, so that they share their statements and one wait for the disk. */
export class Appender {
  /** Told how many events a commit stored, or null if it failed. */
  onCommit: ((stored: number | null, seconds: number) => void) | undefined;
  readonly #store: Store;
  readonly #waiting: Waiting[] = [];
  #busy = false;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Resolves once the event is durable; to false if its seq was taken first. One at a time for each table. */
  append(append: Append): Promise<boolean> {
    return new Promise((resolve, reject) => this.#enqueue({ append, tries: 0, resolve, reject }));
  }

  async #enqueue(waiting: Waiting): Promise<void> {
    this.#waiting.push(waiting);
    if (this.#busy) return;
    this.#busy = true;
    while (this.#waiting.length > 0) {
      let batch: Waiting[] | undefined;
      await this.#commit(() => (batch ??= this.#waiting.splice(0, MAX_BATCH)));
    }
    this.#busy = false;
  }

  /** The batch is taken only once the transaction has begun, since more arrive meanwhile. */
  async #commit(take: () => readonly Waiting[]): Promise<void> {
    const start = performance.now();
    try {
      const outcomes = await this.#store.write((transaction, notify) =>
        this.#write(
          transaction,
          take().map(({ append }) => append),
          notify,
        ),
      );
      this.onCommit?.(
        [...outcomes.values()].filter((each) => each === true).length,
        (performance.now() - start) / 1000,
      );
      for (const waiting of take()) this.#settle(waiting, outcomes.get(waiting.append) ?? false);
    } catch (error) {
      this.onCommit?.(null, (performance.now() - start) / 1000);
      if (take().length === 1 || error instanceof StoreUnavailable) for (const { reject } of take()) reject(error);
      // One damaged table must not fail those that happened to move with it.
      else for (const waiting of take()) await this.#commit(() => [waiting]);
    }
  }

  #settle(waiting: Waiting, outcome: Outcome): void {
    if (typeof outcome === "boolean") waiting.resolve(outcome);
    else if (outcome !== "held") waiting.reject(outcome);
    else if (waiting.tries === RETRIES_MS.length) waiting.reject(new StoreUnavailable(new Error("a lock is held")));
    else setTimeout(() => this.#enqueue(waiting), RETRIES_MS[waiting.tries++]);
  }

  async #write(transaction: Db, appends: readonly Append[], notify: Notify): Promise<Map<Append, Outcome>> {
    const outcomes = new Map<Append, Outcome>();
    const undecided = (): Append[] => appends.filter((append) => !outcomes.has(append));
    // Waiting for one lock would hold up every other table of the batch.
    const held = await this.#store.tryLocks(
      transaction,
      appends.flatMap(({ check }) => check?.players ?? []),
      appends.map(({ after }) => after.id),
    );
    for (const append of held.size > 0 ? appends : [])
      if (held.has(append.after.id) || append.check?.players.some((id) => held.has(id))) outcomes.set(append, "held");
    for (const [append, refusal] of await refusalsOf(transaction, undecided())) outcomes.set(append, refusal);

    const rows = undecided().map(({ after, event }) => ({
      table_id: after.id,
      seq: event.seq,
      data: JSON.stringify(event),
    }));
    const inserted = new Set((await insertEvents(transaction, rows)).map(({ table_id }) => table_id));
    const stored = undecided().filter(({ after }) => inserted.has(after.id));
    await project(transaction, stored, notify);
    for (const append of stored) outcomes.set(append, true);
    return outcomes;
  }
}

/** The key on table and seq settles double clicks, seat races and rival servers. */
const insertEvents = compiledForRows(["table_id", "seq", "data"], (db, rows: Schema["events"][]) =>
  db
    .insertInto("events")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning("table_id"),
);

/** Who is acting is checked here, in the transaction, since a session can end while its request is on the way. */
async function refusalsOf(transaction: Db, appends: readonly Append[]): Promise<[Append, Error][]> {
  const checks = appends.map(({ check }) => check).filter((check) => check !== undefined);
  const hashes = [...new Set(checks.map(({ tokenHash }) => tokenHash))];
  if (hashes.length === 0) return [];
  if (!checks.some(({ needsGm }) => needsGm) && (await areInGoodStanding(transaction, hashes))) return [];
  const sessions = await findSessions(transaction, hashes);
  return appends.flatMap((append): [Append, Error][] => {
    const refusal = append.check?.refusal(sessions.get(append.check.tokenHash));
    return refusal ? [[append, refusal]] : [];
  });
}
