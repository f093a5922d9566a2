import type { SharedView } from "../../../../api/classes.ts";
import { at } from "../../../../core/lists.ts";
import { allOf, type Words } from "../../../../core/message.ts";
import { pointsOf } from "../../../../games/target-100/house-rules.ts";
import { msg } from "../../../ui/language.tsx";

/** "3 pupils chose 4 and 1 pupil chose 40", of the last roll. */
export function choicesMade({ rules, splits, faces }: SharedView): Words {
  const turn = splits.length - 1;
  const { counts, missing } = at(splits, turn);
  const chose = rules.multipliers.flatMap((by, index) =>
    at(counts, index) > 0
      ? msg("{count, plural, one {# pupil chose {points}} other {# pupils chose {points}}}", {
          count: at(counts, index),
          points: pointsOf(at(faces, turn), by),
        })
      : [],
  );
  if (missing > 0)
    chose.push(msg("{missing, plural, one {# pupil made no choice} other {# pupils made no choice}}", { missing }));
  return chose.length > 0 ? allOf(chose) : msg("0 pupils chose");
}

export function splitInWords(view: SharedView): Words {
  return msg("{choices}.", { choices: choicesMade(view) });
}
