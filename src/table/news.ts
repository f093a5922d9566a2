// What is worth telling people who are not at the table.
import { endsRound } from "../games/story.ts";
import { strengthOf } from "../people/bots.ts";
import type { Change } from "./history.ts";
import { isIncident } from "./incidents.ts";
import { mustLand } from "./moves.ts";
import { invited, wantsOneMore } from "./seating.ts";
import { awaitedSeat, isWaiting, playerAt, type Table, toCut } from "./table.ts";

/**
 * `hurry` and `wanted` come from the clock, and the rest from events. `ruling` is any incident, and `missed` a turn lost on
 * time. `no-game` is for those whose seat in a tournament has come to nothing.
 */
export type NewsKind =
  | "approval"
  | "call"
  | "offer"
  | "start"
  | "round"
  | "result"
  | "ruling"
  | "missed"
  | "turn"
  | "hurry"
  | "wanted"
  | "no-game";

export interface News {
  readonly kind: NewsKind;
  /** The mover, the caller, the winners, whoever missed a turn, or those that are offered. */
  readonly seats: readonly number[];
}

function offerAt(table: Table): News {
  return { kind: "offer", seats: invited(table).map((player) => table.kept.indexOf(player)) };
}

/** What is told at a table's `warningAt`. A tournament's players are told again of a seat that they have not taken. */
export function warningOf(table: Table): News {
  if (wantsOneMore(table)) return { kind: "wanted", seats: [] };
  return isWaiting(table) ? offerAt(table) : { kind: "hurry", seats: [awaitedSeat(table) ?? 0] };
}

export function newsIn({ before, event, after }: Change): News[] {
  if (event.type === "called") return [{ kind: "call", seats: [event.seat] }];
  const news: News[] = [];
  const tell = (kind: NewsKind, seats: readonly number[] = []): unknown => news.push({ kind, seats });
  const became = after.status !== before.status && after.status;
  if (isIncident(event)) tell("ruling");
  if (became === "awaiting-approval") tell("approval");
  if (became === "playing" && isWaiting(before)) tell("start");
  if (became === "finished") tell("result", after.position.winners);
  else if (endsRound(before.position, after.position)) tell("round");
  if (after.settings.tournament && isWaiting(before)) {
    const stranded = before.seats.flatMap((sitter, seat) => (sitter?.absent || after.seats[seat]?.absent ? [] : seat));
    if (became === "cancelled" || after.late.length > 0)
      tell("no-game", became === "cancelled" ? stranded : after.late);
  }
  // Only the first to sit makes the offer, or standing up and sitting again could pester.
  const offers = after.settings.tournament
    ? event.type === "created" || event.type === "restored"
    : event.type === "seated" && before.sittings.length === 0;
  if (offers && invited(after).length > 0) news.push(offerAt(after));

  const seat = awaitedSeat(after);
  const player = playerAt(after, seat);
  if (seat === null || after.paused || mustLand(after)) return news;
  const missed = after.seats.findIndex((now, index) => (now?.missed ?? 0) > (before.seats[index]?.missed ?? 0));
  // If the next turn is theirs too, that news carries the warning.
  if (missed !== -1 && missed !== seat) tell("missed", [missed]);
  // Orders and the clock can leave the turn with the same player, who is not there to see it.
  const unseen = missed !== -1 || ((event.type === "rolled" || event.type === "chose") && event.ordered);
  // Nor need they be there for a cut, the roll that follows one, or a restore.
  const anew = before.paused || unseen || mustLand(before) || event.type === "cut" || event.type === "restored";
  const otherDuty = (toCut(before) === null) !== (toCut(after) === null);
  if (!strengthOf(player) && (anew || otherDuty || player !== playerAt(before, awaitedSeat(before))))
    tell("turn", [seat]);
  return news;
}

/** A turn is the same one until somebody moves or cuts. */
export function turnOf({ steps, cuts }: Table): number {
  return steps.filter(({ kind }) => kind !== "leave").length + cuts.made;
}
