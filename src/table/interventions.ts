import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { strengthOf } from "../people/bots.ts";
import { timeLeft } from "./clock.ts";
import type { Actor, Circumstances, Decision, GmAct, TableFault } from "./commands.ts";
import type { Act } from "./events.ts";
import { NOT_GM, unlessInGame, unlessPlaying, unlessWaiting } from "./refusals.ts";
import { isWaiting, MAX_VOIDS, seatOf, type Table } from "./table.ts";
import { withoutRounds } from "./voiding.ts";

/** At a tournament's table, being drawn counts, unless they were out before play started. */
export function hasPlayed(table: Table, player: string): boolean {
  const seat = table.settings.tournament ? table.kept.indexOf(player) : seatOf(table, player);
  return (seat !== -1 && !table.seats[seat]?.absent) || table.replaced.includes(player);
}

export function intervene(table: Table, by: Actor, gmAct: GmAct, reason: string, at: Circumstances): Decision {
  if (!by.gm) return NOT_GM;
  const joins = gmAct.act === "substitute" && gmAct.player === by.id;
  const { tournament } = table.settings;
  if ((tournament || gmAct.act !== "decline") && (joins || hasPlayed(table, by.id))) return fail("own-table");
  if (tournament && gmAct.act === "substitute") return fail("tournament-table", message("tournament.no-substitute"));
  const refusal = unlessTimely(table, gmAct);
  if (refusal) return refusal;
  const act = carryOut(table, gmAct, at);
  return act.ok ? ok({ ...act.value, by: by.id, reason }) : act;
}

function unlessTimely(table: Table, gmAct: GmAct): Decision | null {
  if (gmAct.act === "decline") return unlessWaiting(table);
  if (gmAct.act === "cancel" && isWaiting(table)) return null;
  if (gmAct.act === "void" && table.status === "finished") return null;
  return unlessPlaying(table) ?? ("seat" in gmAct ? unlessInGame(table, gmAct.seat) : null);
}

function carryOut(table: Table, gmAct: GmAct, { now, outages }: Circumstances): Result<Act, TableFault> {
  switch (gmAct.act) {
    case "decline":
      return ok({ type: "declined" });
    case "cancel":
      return ok({ type: "cancelled" });
    case "pause":
      if (table.paused) return fail("paused", message("table.already-paused"));
      return ok({ type: "paused", timeLeft: timeLeft(table, now, outages) });
    case "resume":
      return table.paused ? ok({ type: "resumed" }) : fail("not-paused");
    case "forfeit":
      return ok({ type: "forfeited", seat: gmAct.seat });
    case "substitute":
      if (hasPlayed(table, gmAct.player) || strengthOf(gmAct.player)) {
        return fail("already-seated", message("table.substitute"));
      }
      return ok({ type: "substituted", seat: gmAct.seat, player: gmAct.player });
    case "void":
      if (voidableRounds(table).includes(gmAct.round))
        return ok({ type: "voided", round: gmAct.round, ...(gmAct.slow && { slow: true }) });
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
