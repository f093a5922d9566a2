import { at } from "../../core/lists.ts";
import { allOf, commas, message, named, sentences, type Words } from "../../core/message.ts";
import { type Narrator, ROLL } from "../game.ts";
import { addRoll, JACK, topStand } from "./hand.ts";
import { REGULAR_ROUNDS } from "./match.ts";
import type { DarkhoundPosition, DarkhoundResult } from "./position.ts";

function reasonFor({ ending, winner, hands }: DarkhoundResult): Words {
  const top = topStand(hands);
  switch (ending) {
    case "jack":
      return message("jack.exactly", { jack: JACK });
    case "six-rolls":
      return message("jack.six-rolls", { jack: JACK, total: at(hands, winner ?? 0).total });
    case "highest":
      return message("jack.highest", { top });
    case "shared-top":
      return message("jack.shared", { top });
    case "all-bust":
      return message("jack.all-bust");
  }
}

export const darkhoundNarrator: Narrator<DarkhoundPosition> = {
  step(before, step, names) {
    const seat = before.toMove ?? 0;
    const [name, hand] = [named(at(names, seat)), at(before.hands, seat)];
    if (step.kind === "choice") return message("jack.stands", { name, total: hand.total });
    const { face } = step;
    if (hand.rolls.length === 0) return message("story.rolls", { name, face });
    const { total, status } = addRoll(hand, face);
    return status === "bust"
      ? message("jack.busts", { name, face, total })
      : message("jack.makes", { name, face, total });
  },
  round({ results, round: next, playing }, names) {
    const round = results.length;
    const result = at(results, round - 1);
    const headline =
      result.winner === null
        ? message("jack.draw", { round })
        : message("round.won", { name: named(at(names, result.winner)), round });
    const toPlayoff = round === REGULAR_ROUNDS && next > round;
    const playoff =
      toPlayoff && message("jack.to-playoff", { names: allOf(playing.map((seat) => named(at(names, seat)))) });
    return { headline, reason: sentences(reasonFor(result), playoff) };
  },
  hand({ hands }, seat) {
    const { rolls, total, status } = at(hands, seat);
    if (status === "out") return message("jack.out");
    if (rolls.length === 0) return message("jack.no-rolls");
    const hand = { total, turns: commas(rolls) };
    if (status === "stood") return message("jack.stood", hand);
    return status === "bust" ? message("hand.bust", hand) : message("hand.total", hand);
  },
  roundName: (round) =>
    round > REGULAR_ROUNDS
      ? message("jack.playoff", { round })
      : message("round.of", { round, rounds: REGULAR_ROUNDS }),
  moveName: (move) => (move === ROLL ? message("move.roll") : message("jack.stand")),
};
