// What is waiting for a server's jobs, in one statement: an idle server's cost is mostly the number that it sends.
import { sql } from "kysely";
import { at } from "../core/lists.ts";
import { compiled } from "./compiled.ts";
import type { Db } from "./schema.ts";

/** Each is null when its job surely has nothing to do. */
export type Waiting = Record<
  "dueTable" | "unsolvedTable" | "unseenOrders" | "departure" | "purge" | "uncounted" | "deletedClass" | "outgoing",
  unknown
>;

const selectWaiting = compiled((db, [now]: [number]) => {
  const statement = sql<Waiting>`select
    (select due_at from tables where work = 0 and due_at <= ${now} order by due_at limit 1) as "dueTable",
    (select work from tables where work > 0 and due_at <= ${now} order by work limit 1) as "unsolvedTable",
    (select table_id from orders where seen = 0 order by table_id limit 1) as "unseenOrders",
    (select 1 from departures limit 1) as departure,
    (select 1 from purges limit 1) as purge,
    (select 1 from uncounted limit 1) as uncounted,
    (select 1 from deleted_classes limit 1) as "deletedClass",
    (select 1 from outbox limit 1) as outgoing`;
  return { compile: () => statement.compile(db) };
});

export async function readWaiting(db: Db, now: number): Promise<Waiting> {
  return at(await selectWaiting(db, [now]), 0);
}
