import { at } from "../../core/lists.ts";
import { commas, message, named } from "../../core/message.ts";
import { type Narrator, ROLL } from "../game.ts";
import { addTurn } from "./hand.ts";
import { type HouseRules, multiplierOf, pointsOf } from "./house-rules.ts";
import { ROUNDS, type TargetPosition } from "./position.ts";

export function targetNarrator(rules: HouseRules): Narrator<TargetPosition> {
  return {
    step(before, step, names) {
      const seat = before.toMove ?? 0;
      const name = named(at(names, seat));
      if (step.kind === "roll") return message("story.rolls", { name, face: step.face });
      const hand = at(before.hands, seat);
      if (hand.bust) return message("target.adds-nothing", { name });
      const face = before.face ?? 0;
      const multiplier = multiplierOf(step.move);
      const { total, bust } = addTurn(rules, hand, face, multiplier);
      const turn = { name, points: pointsOf(face, multiplier), total };
      return bust ? message("target.busts", turn) : message("target.adds", turn);
    },
    round({ results }, names) {
      const round = results.length;
      const { winner, hands } = at(results, round - 1);
      if (winner !== null) {
        const [{ total }, other] = [at(hands, winner), at(hands, 1 - winner)];
        return {
          headline: message("round.won", { name: named(at(names, winner)), round }),
          reason: other.bust
            ? message("target.beats-bust", { total })
            : message("target.beats", { total, other: other.total }),
        };
      }
      const safe = hands.find(({ bust }) => !bust);
      return {
        headline: message("target.tie", { round }),
        reason: safe ? message("target.both-scored", { total: safe.total }) : message("target.both-bust"),
      };
    },
    hand({ hands }, seat) {
      const { turns, total, bust } = at(hands, seat);
      if (turns.length === 0) return message("target.no-turns", { total });
      const hand = {
        total,
        turns: commas(turns.map(({ face, multiplier }) => message("target.turn", { face, multiplier }))),
      };
      return bust ? message("hand.bust", hand) : message("hand.total", hand);
    },
    roundName: (round) => message("round.of", { round, rounds: ROUNDS }),
    moveName(move) {
      if (move === ROLL) return message("move.roll");
      const by = multiplierOf(move);
      return by === 1 ? message("target.add") : message("target.multiply", { by });
    },
  };
}
