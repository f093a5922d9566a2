// Building a statement costs about as much as running it, so those on the path of a move are built once.
import { type Compilable, CompiledQuery } from "kysely";
import { LRUCache } from "lru-cache";
import { range } from "../core/lists.ts";
import type { Db } from "./schema.ts";

const SIZES_KEPT = 256;

/** Stands for one of the values while a statement is built. */
class Slot {
  readonly index: number;

  constructor(index: number) {
    this.index = index;
  }
}

/**
 * `build` is called once for each database and number of values, with stand-ins, so it may place them but not look at
 * them.
 */
export function compiled<Values extends readonly unknown[], Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const byDialect = new WeakMap<object, LRUCache<number, Pick<CompiledQuery, "sql" | "parameters">>>();
  return async (db, values) => {
    const { adapter } = db.getExecutor();
    const known = byDialect.get(adapter) ?? new LRUCache({ max: SIZES_KEPT });
    byDialect.set(adapter, known);
    let query = known.get(values.length);
    if (!query) {
      const { sql, parameters } = build(db, values.map((_, index) => new Slot(index)) as unknown as Values).compile();
      query = { sql, parameters };
      known.set(values.length, query);
    }
    const { sql, parameters } = query;
    const filled = parameters.map((parameter) => (parameter instanceof Slot ? values[parameter.index] : parameter));
    return (await db.executeQuery<Row>(CompiledQuery.raw(sql, filled))).rows;
  };
}

/** The same, for a statement that takes any number of rows with these columns. */
export function compiledForRows<Given, Row>(
  columns: readonly (keyof Given)[],
  build: (db: Db, rows: Given[]) => Compilable<Row>,
): (db: Db, rows: readonly Given[]) => Promise<Row[]> {
  const run = compiled((db, values: unknown[]) => {
    const row = (index: number): Given =>
      Object.fromEntries(columns.map((column, place) => [column, values[index * columns.length + place]])) as Given;
    return build(db, range(values.length / columns.length).map(row));
  });
  return async (db, rows) => {
    const values: unknown[] = [];
    for (const row of rows) for (const column of columns) values.push(row[column]);
    return rows.length === 0 ? [] : run(db, values);
  };
}
