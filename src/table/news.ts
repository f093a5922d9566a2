// What is worth telling people who are not at the table.
import { endsRound } from "../games/story.ts";
import { strengthOf } from "../people/bots.ts";
import { isIntervention } from "./events.ts";
import type { Change } from "./history.ts";
import { invited } from "./seating.ts";
import { isWaiting, mover, playerAt } from "./table.ts";

/** `hurry` comes from the clock, and the rest from events. */
export type NewsKind = "approval" | "call" | "offer" | "start" | "round" | "result" | "ruling" | "turn" | "hurry";

export interface News {
  readonly kind: NewsKind;
  /** The mover, the caller, the winners, or those that are offered. */
  readonly seats: readonly number[];
}

export function newsIn({ before, event, after }: Change): News[] {
  if (event.type === "called") return [{ kind: "call", seats: [event.seat] }];
  const news: News[] = [];
  const tell = (kind: NewsKind, seats: readonly number[] = []): unknown => news.push({ kind, seats });
  const became = after.status !== before.status && after.status;
  if (isIntervention(event)) tell("ruling");
  if (became === "awaiting-approval") tell("approval");
  if (became === "playing" && isWaiting(before)) tell("start");
  if (became === "finished") tell("result", after.position.winners);
  else if (endsRound(before.position, after.position)) tell("round");
  // Only the first to sit makes the offer, or standing up and sitting again could pester.
  if (event.type === "seated" && before.sittings.length === 0 && invited(after).length > 0)
    tell(
      "offer",
      invited(after).map((player) => after.kept.indexOf(player)),
    );

  const seat = mover(after);
  const player = playerAt(after, seat);
  if (seat === null || after.paused || strengthOf(player)) return news;
  // Orders can leave the turn with their own player, who is not there to see it.
  const byOrders = (event.type === "rolled" || event.type === "chose") && event.ordered;
  if (before.paused || byOrders || player !== playerAt(before, mover(before))) tell("turn", [seat]);
  return news;
}
