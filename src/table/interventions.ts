import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { strengthOf } from "../people/bots.ts";
import { deadline } from "./clock.ts";
import type { Actor, Circumstances, Decision, Order, TableFault } from "./commands.ts";
import type { Act } from "./events.ts";
import { NOT_GM, unlessInGame, unlessPlaying, unlessWaiting } from "./refusals.ts";
import { isWaiting, MAX_VOIDS, seatOf, type Table } from "./table.ts";
import { withoutRounds } from "./voiding.ts";

export function hasPlayed(table: Table, player: string): boolean {
  return seatOf(table, player) !== -1 || table.replaced.includes(player);
}

export function intervene(table: Table, by: Actor, order: Order, reason: string, at: Circumstances): Decision {
  if (!by.gm) return NOT_GM;
  const joins = order.act === "substitute" && order.player === by.id;
  if (order.act !== "decline" && (joins || hasPlayed(table, by.id))) {
    return fail("own-table");
  }
  const refusal = unlessTimely(table, order);
  if (refusal) return refusal;
  const act = carryOut(table, order, at);
  return act.ok ? ok({ ...act.value, by: by.id, reason }) : act;
}

function unlessTimely(table: Table, order: Order): Decision | null {
  if (order.act === "decline") return unlessWaiting(table);
  if (order.act === "cancel" && isWaiting(table)) return null;
  if (order.act === "void" && table.status === "finished") return null;
  return unlessPlaying(table) ?? ("seat" in order ? unlessInGame(table, order.seat) : null);
}

function carryOut(table: Table, order: Order, { now, outages }: Circumstances): Result<Act, TableFault> {
  switch (order.act) {
    case "decline":
      return ok({ type: "declined" });
    case "cancel":
      return ok({ type: "cancelled" });
    case "pause":
      if (table.paused) return fail("paused", message("table.already-paused"));
      return ok({ type: "paused", timeLeft: Math.max(0, (deadline(table, outages) ?? now) - now) });
    case "resume":
      return table.paused ? ok({ type: "resumed" }) : fail("not-paused");
    case "forfeit":
      return ok({ type: "forfeited", seat: order.seat });
    case "substitute":
      if (hasPlayed(table, order.player) || strengthOf(order.player)) {
        return fail("already-seated", message("table.substitute"));
      }
      return ok({ type: "substituted", seat: order.seat, player: order.player });
    case "void":
      if (voidableRounds(table).includes(order.round)) return ok({ type: "voided", round: order.round });
      return fail("cannot-void", message("table.cannot-void", { max: MAX_VOIDS }));
  }
}

/** Voiding the last round strikes the start of the current one with it. */
export function voidableRounds(table: Table): number[] {
  const { game, steps, position, status } = table;
  if (table.voids >= MAX_VOIDS || (status !== "playing" && status !== "finished")) return [];
  if (status === "finished" && steps.at(-1)?.kind === "leave") return [];
  const rounds = status === "finished" ? [position.round] : [position.round, position.round - 1];
  return rounds.filter((round) => round >= 1 && withoutRounds(game, steps, round).length < steps.length);
}
