import type { Orders } from "../../../api/community.ts";
import { ROUTES } from "../../../api/routes.ts";
import { dropOrders, ordersAt, saveOrders } from "../../../store/orders.ts";
import { haveLapsed } from "../../../table/orders.ts";
import { GAME_OVER, NOT_SEATED, unlessInGame } from "../../../table/refusals.ts";
import { seatOf, UNFINISHED } from "../../../table/table.ts";
import { accepted, Problem } from "../../base/problems.ts";
import { perMinute } from "../../http/rate-limits.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { playOrders } from "../../streams/orders.ts";

const NONE: Orders = { rollBelow: 0, then: "ask", lasts: "game" };

export function orderRoutes(app: App, { store, tables }: Services): void {
  serve(app, ROUTES.giveOrders, { rateLimit: perMinute(120) }, async (request) => {
    const table = await tables.read(request.params.id);
    const player = request.caller.session.id;
    const seat = seatOf(table, player);
    const refusal =
      seat === -1 ? NOT_SEATED : UNFINISHED.includes(table.status) ? unlessInGame(table, seat) : GAME_OVER;
    if (refusal) accepted(refusal);
    if (!table.game.underOrders) throw new Problem(409, "no-orders");
    const { lasts, round = table.position.round, ...orders } = request.body;
    if (lasts === "round" && round !== table.position.round) return NONE;
    await request.caller.write((transaction) =>
      orders.rollBelow === NONE.rollBelow && orders.then === NONE.then
        ? dropOrders(transaction, table.id, player)
        : saveOrders(transaction, table.id, {
            ...orders,
            player,
            round: lasts === "round" ? table.position.round : null,
          }),
    );
    await playOrders(tables, table.id);
    return { ...orders, lasts };
  });

  serve(app, ROUTES.readOrders, {}, async (request) => {
    const table = await tables.read(request.params.id);
    const own = (await ordersAt(store.db, table.id)).find(({ player }) => player === request.caller.session.id);
    if (!own || haveLapsed(table, own)) return NONE;
    return {
      rollBelow: own.rollBelow,
      then: own.then,
      lasts: own.round === null ? ("game" as const) : ("round" as const),
    };
  });
}
