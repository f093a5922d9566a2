import { at, inWords } from "../../core/lists.ts";
import { type Narrator, ROLL } from "../game.ts";
import { addRoll, JACK, topStand } from "./hand.ts";
import { REGULAR_ROUNDS } from "./match.ts";
import type { DarkhoundPosition, DarkhoundResult } from "./position.ts";

function reasonFor({ ending, winner, hands }: DarkhoundResult): string {
  const top = topStand(hands);
  switch (ending) {
    case "jack":
      return `DarkhoundJack! Exactly ${JACK}.`;
    case "six-rolls":
      return `Six rolls and still under ${JACK}, with ${at(hands, winner ?? 0).total}.`;
    case "highest":
      return `The highest total that stood: ${top}.`;
    case "shared-top":
      return `The top total, ${top}, is shared.`;
    case "all-bust":
      return "Everyone went bust.";
  }
}

export const darkhoundNarrator: Narrator<DarkhoundPosition> = {
  step(before, step, names) {
    const seat = before.toMove ?? 0;
    const hand = at(before.hands, seat);
    if (step.kind === "choice") return `${at(names, seat)} stands on ${hand.total}.`;
    const { total, status } = addRoll(hand, step.face);
    const making = hand.rolls.length > 0 ? ` to make ${total}` : "";
    return `${at(names, seat)} rolls ${step.face}${making}${status === "bust" ? ": bust!" : "."}`;
  },
  round({ results, round: next, playing }, names) {
    const round = results.length;
    const result = at(results, round - 1);
    const headline =
      result.winner === null ? `Round ${round} is a draw` : `${at(names, result.winner)} wins round ${round}`;
    const toPlayoff = round === REGULAR_ROUNDS && next > round;
    const playoff = toPlayoff ? ` ${inWords(playing.map((seat) => at(names, seat)))} go to a playoff.` : "";
    return { headline, reason: reasonFor(result) + playoff };
  },
  hand({ hands }, seat) {
    const { rolls, total, status } = at(hands, seat);
    if (status === "out") return "out";
    const state = status === "stood" ? "stands on" : status === "bust" ? "bust at" : "total";
    return rolls.length === 0 ? "no rolls yet" : `${state} ${total} (${rolls.join(", ")})`;
  },
  roundName: (round) => (round > REGULAR_ROUNDS ? `Round ${round}, playoff` : `Round ${round} of ${REGULAR_ROUNDS}`),
  moveName: (move) => (move === ROLL ? "Roll Die" : "Stand"),
};
