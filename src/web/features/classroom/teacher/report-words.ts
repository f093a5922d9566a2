// The report, in a teacher's words.
import type { Misjudgement, PoorChoice } from "../../../../classroom/marking.ts";
import type { Need } from "../../../../classroom/needs.ts";
import { sentences, type Words } from "../../../../core/message.ts";
import type { Slip } from "../../../../games/target-100/slips.ts";
import { msg } from "../../../ui/language.tsx";

export const KIND_NAMES: Readonly<Record<Slip | Misjudgement, Words>> = {
  joined: msg("Side by side"),
  "wrong-column": msg("Wrong column"),
  "digits-added": msg("Digits added"),
  reversed: msg("Reversed"),
  "no-carry": msg("No carry"),
  "off-by-one": msg("Off by one"),
  other: msg("Other slips"),
  bust: msg("Foreseeable busts"),
  bold: msg("Too bold"),
  timid: msg("Too timid"),
};

export const NEEDS: Readonly<Record<Need["kind"], readonly [what: Words, remedy: Words]>> = {
  joined: [
    msg("Writes the two numbers side by side instead of adding them."),
    msg("Lay place-value cards over each other, so that the smaller number hides a zero."),
  ],
  "wrong-column": [
    msg("Adds a digit into the wrong column."),
    msg("Build both numbers on a place-value chart, and say what each digit is worth before adding."),
  ],
  "digits-added": [
    msg("Treats every digit as ones, wherever it stands."),
    msg("Put four rods beside four cubes, and ask which they would rather have, and why."),
  ],
  reversed: [
    msg("Finds the right digits, but writes them in the wrong order."),
    msg("Have them say the total aloud, then write it under column headings."),
  ],
  "no-carry": [
    msg("Does not exchange when a column reaches ten."),
    msg("Swap ten cubes for a rod by hand, and write the total only afterwards."),
  ],
  "off-by-one": [
    msg("Is often out by one, which suggests counting on from the wrong start."),
    msg("Count the jumps on a number line, not the numbers, and practise pairs that make ten."),
  ],
  adding: [
    msg("Gets many totals wrong, with no one slip behind them."),
    msg("Sit beside them for a round, and ask them to think aloud."),
  ],
  bust: [
    msg("Makes choices that are certain to go over."),
    msg("Before each choice, ask how much room is left, and how many rolls must still fit in it."),
  ],
  bold: [
    msg("Takes the big number when too little room would be left."),
    msg("Work out together what the remaining rolls usually add up to."),
  ],
  timid: [
    msg("Keeps rolls small when there is room for more."),
    msg("After a round, look at the gap to the target, and ask which roll could have filled it."),
  ],
};

export function tellShare({ count, outOf, sums }: Pick<Need, "count" | "outOf" | "sums">): Words {
  return sums.length > 0
    ? msg("In {count} of their last {outOf} sums.", { count, outOf })
    : msg("In {count} of their last {outOf} choices.", { count, outOf });
}

export function tellChoice({ kind, total, rollsLeft, chose, best, cost }: PoorChoice): Words {
  return sentences(
    msg(
      "On {total}, {rollsLeft, plural, =0 {at the last roll} one {with # more roll to come} other {with # more rolls to come}}, took {chose} where {best} was best.",
      { total, rollsLeft, chose, best },
    ),
    kind === "bust" && msg("That had to go over."),
    msg("It costs {cost} on average.", { cost: cost < 10 ? Math.round(cost * 10) / 10 : Math.round(cost) }),
  );
}
