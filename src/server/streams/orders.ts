import { dropOrders, noteSeen, ordersAt } from "../../store/orders.ts";
import { haveLapsed, orderedMove } from "../../table/orders.ts";
import type { Table } from "../../table/table.ts";
import { Problem } from "../base/problems.ts";
import type { Tables } from "./tables.ts";

/** Makes every move that the players' orders call for, until someone must be asked. */
export async function playOrders(tables: Tables, id: string): Promise<Table> {
  for (let tried = ""; ; ) {
    const table = await tables.read(id);
    const { seq } = table;
    const all = await ordersAt(tables.db, id);
    const orders = all.find((each) => orderedMove(table, each));
    const move = orders && orderedMove(table, orders);
    if (!orders || !move) {
      for (const each of all)
        await (haveLapsed(table, each)
          ? dropOrders(tables.db, id, each.player, each.id)
          : noteSeen(tables.db, id, each.id, seq));
      return table;
    }
    const isRetry = tried === `${seq} ${orders.id}`;
    tried = `${seq} ${orders.id}`;
    await tables
      .act(
        id,
        { type: "move", by: { id: orders.player, gm: false }, move, seq, ordered: true },
        undefined,
        async (transaction) => {
          if (!(await noteSeen(transaction, id, orders.id, seq))) throw new Problem(409, "orders-changed");
        },
      )
      .catch((error: unknown) => {
        // Someone has moved, or changed their mind, so it is all looked at again.
        if (isRetry || !(error instanceof Problem && error.status < 429)) throw error;
      });
  }
}
