import { ROLL } from "../game.ts";
import { at } from "../lists.ts";
import { JACK, MAX_ROLLS, SIDES, topStand } from "./hand.ts";
import type { DarkhoundPosition } from "./position.ts";

export function darkhoundReason({ hands, toMove }: DarkhoundPosition, best: string): string {
  const { total, rolls } = at(hands, toMove ?? 0);
  const room = JACK - total;
  const busts = Math.max(0, SIDES - room);
  const top = topStand(hands);
  const rivals = hands.filter(({ status }) => status === "rolling").length - 1;
  const risk = busts === 0 ? "no roll can bust you" : `${busts} of the ${SIDES} faces would bust you`;
  const facts = `You have ${room} of room, so ${risk}.`;
  if (best === ROLL) {
    if (rolls.length === MAX_ROLLS - 1) return `${facts} Any other sixth roll wins the round.`;
    if (total < top) return `The total to beat is ${top}, so standing on ${total} cannot win. ${facts}`;
    if (total === top) return `Standing on ${total} would only tie. ${facts}`;
    const hope = room <= SIDES ? `Rolling ${room} hits ${JACK}.` : "";
    return `${facts} ${rivals > 0 ? `${total} is too easy to beat.` : ""} ${hope}`.replace(/ +/g, " ").trim();
  }
  if (total < top) return `${facts} You are behind ${top}, but this round does your game more good as it stands.`;
  if (total === top) return `${facts} Standing ties the top total, and a draw suits you better than that risk.`;
  if (rivals === 0) return `Nobody else is rolling, so standing on ${total} wins the round.`;
  return `${facts} Stand on ${total}, and let ${rivals === 1 ? "the other player" : "the others"} take the risk of beating it.`;
}
