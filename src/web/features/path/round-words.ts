// What a practice round says of each choice.
import { at } from "../../../core/lists.ts";
import type { Words } from "../../../core/message.ts";
import { isBust, roomLeft } from "../../../games/target-100/hand.ts";
import { plus, pointsOf } from "../../../games/target-100/house-rules.ts";
import type { Round } from "../../../learning/progress.ts";
import { bestMultiplier, chancesAt, handIn, lastTurn, rulesOf } from "../../../learning/round.ts";
import { msg } from "../../ui/language.tsx";

/** On the last choice, until the next roll. Nothing where no skill was at stake. */
export function verdictOn(round: Round): Words | null {
  if (round.made.length === 0) return null;
  const [rules, { turn, total, face }] = [rulesOf(round), lastTurn(round)];
  const [chance] = chancesAt(round, at(round.made, turn));
  const best = pointsOf(face, bestMultiplier(round));
  if (handIn(round).bust)
    return isBust(rules, plus(total, best))
      ? msg("No choice could fit.")
      : msg("That went over {target}, but {best} would have fitted.", { target: rules.target, best });
  if (!chance) return null;
  if (chance.right) return round.outcome ? msg("Your last choice was good.") : msg("Good choice!");
  if (chance.skill === "use-room") return msg("There was room for {best}.", { best });
  return msg("That leaves {room} for {rolls, plural, one {# more roll} other {# more rolls}}, so {best} was safer.", {
    room: roomLeft(rules, handIn(round).total),
    rolls: rules.rolls - turn - 1,
    best,
  });
}

/** For a child who is being helped. */
export function nudgeIn(round: Round): Words {
  const [rules, { turn, total, face }] = [rulesOf(round), lastTurn(round)];
  const values = {
    room: roomLeft(rules, total),
    rolls: rules.rolls - turn - 1,
    best: pointsOf(face, bestMultiplier(round)),
  };
  return round.help === 2
    ? msg("There is room for {room}. Here {best} is best.", values)
    : msg(
        "There is room for {room}, {rolls, plural, =0 {and this is your last roll} one {and # more roll to come} other {and # more rolls to come}}.",
        values,
      );
}
