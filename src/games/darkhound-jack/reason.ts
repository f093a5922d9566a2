import { at } from "../../core/lists.ts";
import { ROLL } from "../game.ts";
import { type Hand, JACK, MAX_ROLLS, SIDES, topStand } from "./hand.ts";
import type { DarkhoundPosition } from "./position.ts";

function riskOf({ total }: Hand): string {
  const room = JACK - total;
  const risk = room >= SIDES ? "no roll can bust you" : `${SIDES - room} of the ${SIDES} faces would bust you`;
  return `You have ${room} of room, so ${risk}.`;
}

function hopeOf({ total, rolls }: Hand): string {
  const room = JACK - total;
  if (rolls.length === MAX_ROLLS - 1) return `Any ${room >= SIDES ? "" : "other "}sixth roll wins the round.`;
  return room <= SIDES ? `Rolling ${room} hits ${JACK}.` : "";
}

function sentences({ hands, toMove }: DarkhoundPosition, best: string, even: boolean): string[] {
  const hand = at(hands, toMove ?? 0);
  const { total } = hand;
  const top = topStand(hands);
  const rivals = hands.filter(({ status }, seat) => status === "rolling" && seat !== toMove);
  const lead = Math.max(...rivals.map((rival) => rival.total));
  const risk = riskOf(hand);
  if (even) return [risk, "Rolling and standing give you the same chance in this game."];
  const behind = `The total to beat is ${top}, so standing on ${total} cannot win.`;
  const level = `Standing on ${total} would ${rivals.length > 0 ? "at best" : "only"} tie.`;
  const passed = `Another player has ${lead} already.`;
  if (best === ROLL) {
    if (hand.rolls.length === MAX_ROLLS - 1) return [risk, hopeOf(hand)];
    if (total <= top) return [total < top ? behind : level, risk];
    return [risk, lead >= total ? passed : rivals.length > 0 ? `${total} is too easy to beat.` : "", hopeOf(hand)];
  }
  const still = "Even so, standing gives you the better chance in the whole game.";
  if (total <= top) return [risk, total < top ? behind : level, still];
  if (rivals.length === 0) return [`Nobody else is rolling, so standing on ${total} wins the round.`];
  if (lead >= total) return [risk, passed, still];
  const who = rivals.length === 1 ? "the other player" : "the others";
  return [risk, `Stand on ${total}, and let ${who} take the risk of beating it.`];
}

/** `even` says that the other move is just as good. */
export function darkhoundReason(position: DarkhoundPosition, best: string, even: boolean): string {
  return sentences(position, best, even).filter(Boolean).join(" ");
}
