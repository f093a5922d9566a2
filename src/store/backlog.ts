// How much work is waiting in the database.
import { countRows } from "./copy.ts";
import type { Db } from "./schema.ts";

export interface Backlog {
  /** How many are waiting, by queue. */
  readonly lengths: Readonly<Record<string, number>>;
  /** Messages in the outbox that have failed, or are on their way. */
  readonly tried: number;
  /** By how many milliseconds the most overdue clock or bot is late. */
  readonly lateness: number;
}

export async function readBacklog(db: Db, now: number): Promise<Backlog> {
  const dueTables = (work: "=" | ">"): Promise<{ count: number; first: number | null }> =>
    db
      .selectFrom("tables")
      .select(({ fn }) => [fn.countAll<number>().as("count"), fn.min("due_at").as("first")])
      .where("work", work, 0)
      .where("due_at", "<=", now)
      .executeTakeFirstOrThrow();
  const [due, unsolved] = [await dueTables("="), await dueTables(">")];
  const outbox = await db
    .selectFrom("outbox")
    .select(({ fn }) => [
      fn.countAll<number>().as("count"),
      fn.countAll<number>().filterWhere("tries", ">", 0).as("tried"),
    ])
    .executeTakeFirstOrThrow();
  return {
    lengths: {
      outbox: outbox.count,
      tables: due.count,
      solver: unsolved.count,
      faces: await countRows(db, "uncounted"),
      deletions: await countRows(db, "deleted_classes"),
    },
    tried: outbox.tried,
    lateness: now - (due.first ?? now),
  };
}
