import { at } from "../../core/lists.ts";
import { type Narrator, ROLL } from "../game.ts";
import { addTurn, type Hand } from "./hand.ts";
import { type HouseRules, multiplierOf, pointsOf } from "./house-rules.ts";
import { ROUNDS, type TargetPosition } from "./position.ts";

function score({ bust, total }: Hand): string {
  return bust ? "a bust" : String(total);
}

export function targetNarrator(rules: HouseRules): Narrator<TargetPosition> {
  return {
    step(before, step, names) {
      const seat = before.toMove ?? 0;
      const name = at(names, seat);
      if (step.kind === "roll") return `${name} rolls ${step.face}.`;
      const hand = at(before.hands, seat);
      if (hand.bust) return `${name} is bust, so that adds nothing.`;
      const face = before.face ?? 0;
      const multiplier = multiplierOf(step.move);
      const { total, bust } = addTurn(rules, hand, face, multiplier);
      return `${name} adds ${pointsOf(face, multiplier)} to make ${total}${bust ? ": bust!" : "."}`;
    },
    round({ results }, names) {
      const round = results.length;
      const { winner, hands } = at(results, round - 1);
      if (winner !== null) {
        const reason = `${score(at(hands, winner))} beats ${score(at(hands, 1 - winner))}.`;
        return { headline: `${at(names, winner)} wins round ${round}`, reason };
      }
      const safe = hands.find(({ bust }) => !bust);
      return { headline: `Round ${round} is a tie`, reason: safe ? `Both scored ${safe.total}.` : "Both went bust." };
    },
    hand({ hands }, seat) {
      const { turns, total, bust } = at(hands, seat);
      const written = turns.map(({ face, multiplier }) => `${face}×${multiplier}`).join(", ");
      return turns.length === 0 ? "total 0" : `${bust ? "bust at " : "total "}${total} (${written})`;
    },
    roundName: (round) => `Round ${round} of ${ROUNDS}`,
    moveName(move) {
      if (move === ROLL) return "Roll Die";
      return multiplierOf(move) === 1 ? "Add As Is" : `Multiply by ${multiplierOf(move)}`;
    },
  };
}
