import { at, counted } from "../../core/lists.ts";
import { addTurn, type Hand } from "./hand.ts";
import { type HouseRules, hundredths, moveFor, multiplierOf, plus } from "./house-rules.ts";
import type { TargetPosition } from "./position.ts";

/** The chance of a bust even if every roll to come is kept as small as it can be. */
function bustRisk({ target, rolls, faces, multipliers }: HouseRules, hand: Hand): number {
  let safe = new Map(hand.bust ? [] : [[hundredths(hand.total), 1]]);
  for (let turn = hand.turns.length; turn < rolls; turn++) {
    const next = new Map<number, number>();
    for (const [total, chance] of safe) {
      for (const face of faces) {
        const sum = total + face * hundredths(at(multipliers, 0));
        if (sum <= hundredths(target)) next.set(sum, (next.get(sum) ?? 0) + chance / faces.length);
      }
    }
    safe = next;
  }
  return Math.max(0, 1 - [...safe.values()].reduce((all, chance) => all + chance, 0));
}

function riskInWords(rules: HouseRules, hand: Hand): string {
  const least = (face: number): number => face * hundredths(at(rules.multipliers, 0));
  const fits = (face: number): boolean =>
    hundredths(hand.total) + (rules.rolls - hand.turns.length) * least(face) <= hundredths(rules.target);
  if (rules.faces.every(fits)) return "so you can stay safe";
  if (!rules.faces.some(fits)) return "so you would be sure to bust";
  const times = bustRisk(rules, hand) * 100;
  const often =
    times < 1 ? "less than 1 time" : times > 99 ? "more than 99 times" : `about ${counted(Math.round(times), "time")}`;
  return `and even keeping them small busts ${often} in 100`;
}

/** Why a hand should take `face` with the multiplier `best`. */
function ownReason(rules: HouseRules, hand: Hand, face: number, best: number, equals: readonly string[]): string {
  if (face === 0) return "Zero stays zero, whatever you choose.";
  const chosen = addTurn(rules, hand, face, best);
  if (chosen.bust) return `Every choice goes over ${rules.target}.`;
  const left = rules.rolls - chosen.turns.length;
  const toCome = counted(left, "more roll");
  const room = ({ total }: Hand): number => plus(rules.target, -total);
  const makes = `×${best} makes ${chosen.total}. That leaves ${room(chosen)} for ${toCome}, ${riskInWords(rules, chosen)}.`;
  const step = rules.multipliers[rules.multipliers.indexOf(best) + 1];
  if (step === undefined) return left > 0 ? makes : `Your last roll: ${chosen.total} is as close as you can get.`;
  const bigger = addTurn(rules, hand, face, step);
  if (bigger.bust) return `×${step} would make ${bigger.total}, which is over ${rules.target}.`;
  if (left === 0) return `Your last roll: ${chosen.total} does as well as ${bigger.total}.`;
  if (equals.includes(moveFor(step))) return `${makes} ×${step} gives you the same chance.`;
  if (bustRisk(rules, bigger) >= 0.1)
    return `×${step} would leave only ${room(bigger)} for ${toCome}, ${riskInWords(rules, bigger)}.`;
  return `×${step} would leave ${room(bigger)}. Keeping ${room(chosen)} free for ${toCome} gives you a better chance.`;
}

export function targetReason(
  rules: HouseRules,
  position: TargetPosition,
  best: string,
  equals: readonly string[],
): string {
  const seat = position.toMove ?? 0;
  const [hand, other] = [at(position.hands, seat), at(position.hands, 1 - seat)];
  if (hand.bust) return "You are bust, so nothing will be added.";
  const [face, multiplier] = [position.face ?? 0, multiplierOf(best)];
  const own = ownReason(rules, hand, face, multiplier, equals);
  if (other.turns.length === 0) return own;
  if (!other.bust)
    return `${own} ${other.turns.length === rules.rolls ? `The total to beat is ${other.total}.` : `They have ${other.total} so far.`}`;
  const chosen = addTurn(rules, hand, face, multiplier);
  if (chosen.bust) return `${own} They are bust too, so the round is a tie.`;
  // A total of 0 only ties with a bust.
  return `${own} They are bust, so any total ${chosen.total === 0 ? "above 0 and " : ""}up to ${rules.target} wins.`;
}
