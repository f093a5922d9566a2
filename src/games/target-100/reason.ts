import { at, counted } from "../lists.ts";
import { addTurn, type Hand } from "./hand.ts";
import { type HouseRules, hundredths, multiplierOf, plus } from "./house-rules.ts";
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

function riskInWords(risk: number): string {
  if (risk < 1e-12) return "so you can stay safe";
  if (risk > 1 - 1e-12) return "so you would be sure to bust";
  return `and even keeping them small busts about ${Math.min(99, Math.max(1, Math.round(risk * 100)))} times in 100`;
}

/** Why a hand should take `face` with the multiplier `best`. */
function ownReason(rules: HouseRules, hand: Hand, face: number, best: number): string {
  if (hand.bust) return "You are bust, so nothing will be added.";
  if (face === 0) return "Zero stays zero, whatever you choose.";
  const chosen = addTurn(rules, hand, face, best);
  if (chosen.bust) return `Every choice goes over ${rules.target}.`;
  const left = rules.rolls - chosen.turns.length;
  const toCome = counted(left, "more roll");
  const room = ({ total }: Hand): number => plus(rules.target, -total);
  const step = rules.multipliers[rules.multipliers.indexOf(best) + 1];
  const bigger = step === undefined ? undefined : addTurn(rules, hand, face, step);
  if (bigger?.bust) return `×${step} would make ${bigger.total}, which is over ${rules.target}.`;
  if (left === 0)
    return bigger
      ? `Your last roll: ${chosen.total} does as well as ${bigger.total}.`
      : `Your last roll: ${chosen.total} is as close as you can get.`;
  if (!bigger)
    return `×${best} makes ${chosen.total}. That leaves ${room(chosen)} for ${toCome}, ${riskInWords(bustRisk(rules, chosen))}.`;
  const risk = bustRisk(rules, bigger);
  if (risk >= 0.1) return `×${step} would leave only ${room(bigger)} for ${toCome}, ${riskInWords(risk)}.`;
  return `×${step} would leave ${room(bigger)}. Keeping ${room(chosen)} free gives ${toCome} more ways to land close.`;
}

export function targetReason(rules: HouseRules, position: TargetPosition, best: string): string {
  const seat = position.toMove ?? 0;
  const [hand, other] = [at(position.hands, seat), at(position.hands, 1 - seat)];
  const own = ownReason(rules, hand, position.face ?? 0, multiplierOf(best));
  if (hand.bust || other.turns.length === 0) return own;
  if (other.bust)
    return `The other player is bust, so any score wins. Just stay under ${rules.target}: you have ${plus(rules.target, -hand.total)} of room.`;
  return `${own} ${other.turns.length === rules.rolls ? `The total to beat is ${other.total}.` : `They have ${other.total} so far.`}`;
}
