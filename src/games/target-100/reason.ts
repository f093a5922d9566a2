import { at } from "../../core/lists.ts";
import { message, sentences, type Values, type Words } from "../../core/message.ts";
import { addTurn, type Hand, isBust, roomLeft } from "./hand.ts";
import { type HouseRules, hundredths, moveFor, multiplierOf, pointsOf } from "./house-rules.ts";
import type { TargetPosition } from "./position.ts";

/** A chance of a bust that is worth a word. */
const RISKY = 0.1;

/** The chance of a bust even if every roll to come is kept as small as it can be. */
function bustRisk(rules: HouseRules, hand: Hand): number {
  const { rolls, faces, multipliers } = rules;
  let safe = new Map(hand.bust ? [] : [[hundredths(hand.total), 1]]);
  for (let turn = hand.turns.length; turn < rolls; turn++) {
    const next = new Map<number, number>();
    for (const [total, chance] of safe) {
      for (const face of faces) {
        const sum = total + face * hundredths(at(multipliers, 0));
        if (!isBust(rules, sum / 100)) next.set(sum, (next.get(sum) ?? 0) + chance / faces.length);
      }
    }
    safe = next;
  }
  return Math.max(0, 1 - [...safe.values()].reduce((all, chance) => all + chance, 0));
}

/** Which wording fits the risk of a bust, and how many times in 100 it comes. */
function riskOf(rules: HouseRules, hand: Hand): Values {
  const fits = (face: number): boolean =>
    !isBust(rules, hand.total + (rules.rolls - hand.turns.length) * pointsOf(face, at(rules.multipliers, 0)));
  if (rules.faces.every(fits)) return { risk: "none", times: 0 };
  if (!rules.faces.some(fits)) return { risk: "sure", times: 100 };
  const times = bustRisk(rules, hand) * 100;
  return { risk: times < 1 ? "tiny" : times > 99 ? "huge" : "some", times: Math.round(times) };
}

/** Why a hand should take `face` with the multiplier `best`, and not with `made`, or else with the next one up. */
function ownReason(
  rules: HouseRules,
  hand: Hand,
  face: number,
  best: number,
  equals: readonly string[],
  made: number,
): Words {
  if (face === 0) return message("target.why.zero");
  const chosen = addTurn(rules, hand, face, best);
  if (chosen.bust) return message("target.why.all-over", { target: rules.target });
  const left = rules.rolls - chosen.turns.length;
  const room = ({ total }: Hand): number => roomLeft(rules, total);
  const makes = message("target.why.makes", {
    by: best,
    total: chosen.total,
    room: room(chosen),
    left,
    ...riskOf(rules, chosen),
  });
  const smaller = made < best ? made : rules.multipliers[rules.multipliers.indexOf(best) - 1];
  const isWorthIt = smaller !== undefined && !equals.includes(moveFor(smaller)) && bustRisk(rules, chosen) >= RISKY;
  const bold = isWorthIt ? sentences(makes, message("target.why.worth", { by: smaller })) : makes;
  const closest = left > 0 ? bold : message("target.why.closest", { total: chosen.total });
  const step = made > best ? made : rules.multipliers[rules.multipliers.indexOf(best) + 1];
  if (step === undefined) return closest;
  const bigger = addTurn(rules, hand, face, step);
  if (made < best && (left > 0 || bigger.bust)) return closest;
  if (bigger.bust) return message("target.why.over", { by: step, total: bigger.total, target: rules.target });
  if (left === 0) return message("target.why.as-well", { total: chosen.total, bigger: bigger.total });
  if (equals.includes(moveFor(step))) return sentences(makes, message("target.why.same", { by: step }));
  if (bustRisk(rules, bigger) >= RISKY) {
    const full = room(bigger) === 0 ? "yes" : "no";
    return message("target.why.risky", { by: step, full, room: room(bigger), left, ...riskOf(rules, bigger) });
  }
  return message("target.why.keep-room", { by: step, less: room(bigger), room: room(chosen), left });
}

function rivalReason({ target, rolls }: HouseRules, chosen: Hand, { bust, total, turns }: Hand): Words {
  if (!bust)
    return turns.length === rolls ? message("target.why.to-beat", { total }) : message("target.why.so-far", { total });
  if (chosen.bust) return message("target.why.both-bust");
  // A total of 0 only ties with a bust.
  return chosen.total === 0
    ? message("target.why.above-zero", { target })
    : message("target.why.any-total", { target });
}

export function targetReason(
  rules: HouseRules,
  position: TargetPosition,
  best: string,
  equals: readonly string[],
  made: string = best,
): Words {
  const seat = position.toMove ?? 0;
  const [hand, other] = [at(position.hands, seat), at(position.hands, 1 - seat)];
  if (hand.bust) return message("target.why.bust");
  const [face, multiplier] = [position.face ?? 0, multiplierOf(best)];
  const own = ownReason(rules, hand, face, multiplier, equals, multiplierOf(made));
  return other.turns.length === 0
    ? own
    : sentences(own, rivalReason(rules, addTurn(rules, hand, face, multiplier), other));
}
