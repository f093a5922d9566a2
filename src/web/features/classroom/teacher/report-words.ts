// The report, in a teacher's words.

import type { LessonFacts } from "../../../../api/term.ts";
import type { PoorChoice } from "../../../../classroom/marking.ts";
import type { Need } from "../../../../classroom/needs.ts";
import type { Spell } from "../../../../classroom/skill-history.ts";
import { sentences, type Words } from "../../../../core/message.ts";
import type { Slip } from "../../../../games/target-100/slips.ts";
import type { SkillState } from "../../../../learning/mastery.ts";
import { chosenDayInWords } from "../../../ui/date-field.ts";
import { msg } from "../../../ui/language.tsx";
import { dateInWords } from "../../../ui/text.tsx";

export const SLIP_NAMES: Readonly<Record<Slip, Words>> = {
  joined: msg("Side by side"),
  "wrong-column": msg("Wrong column"),
  "digits-added": msg("Digits added"),
  reversed: msg("Reversed"),
  "no-carry": msg("No carry"),
  "off-by-one": msg("Off by one"),
  other: msg("Other slips"),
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
    msg("Too bold: takes the big number when too little room would be left."),
    msg("Work out together what the remaining rolls usually add up to."),
  ],
  timid: [
    msg("Too timid: keeps rolls small when there is room for more."),
    msg("After a round, look at the gap to the target, and ask which roll could have filled it."),
  ],
};

export const RULE = msg(
  "Each skill is judged on the pupil's last ten chances at it, however long ago. It needs help if they missed two or more, and over a third; otherwise it is not known until they have had six, and is secure with none missed, or one in ten.",
);

/** One round's chances at a skill. Where `at` is null, `time` is a guess. */
export interface DatedChances {
  readonly lesson: LessonFacts;
  readonly at: string | null;
  readonly time: number;
  readonly results: readonly boolean[];
}

/** Brink sees the chances that came later, and not whether any help was given. */
export function tellSpell({ began: { lesson, at }, stood, since }: Spell<DatedChances>, now: SkillState): Words {
  const then = { right: stood.right, all: stood.chances };
  const later = { right: since.filter(Boolean).length, all: since.length };
  return sentences(
    at
      ? msg("Needed help on {date} ({right} of {all}).", { ...then, date: dateInWords(at) })
      : msg("Needed help after the homework for {date} ({right} of {all}).", {
          ...then,
          date: chosenDayInWords(lesson.dueDay, lesson.dueAt ?? lesson.at),
        }),
    since.length === 0
      ? at && msg("No chance at it since.")
      : now === "needs-help"
        ? msg("Since then {right} of {all}: still needs help.", later)
        : now === "secure"
          ? msg("Since then {right} of {all}: the need has gone.", later)
          : msg("Since then {right} of {all}: not secure yet.", later),
  );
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
