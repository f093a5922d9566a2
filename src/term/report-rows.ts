// The report's download: a row for each pupil in each lesson. New columns go last, so that no script's columns move.
import { roundsDone } from "../classroom/homework.ts";
import { Marker, resultsOf } from "../classroom/marking.ts";
import type { Pupil } from "../classroom/state.ts";
import type { LessonWork } from "../classroom/work.ts";
import type { Cell } from "../core/csv.ts";
import { sum } from "../core/lists.ts";
import type { Words } from "../core/message.ts";
import { plus } from "../games/target-100/house-rules.ts";
import { describeRules } from "../games/target-100/rule-text.ts";
import { SLIPS } from "../games/target-100/slips.ts";
import { SKILLS } from "../learning/skills.ts";
import { lessonFacts } from "./facts.ts";

const KINDS = { live: "lesson", rounds: "homework: rounds", boards: "homework: boards", pairs: "pair play" };

export const REPORT_HEAD = [
  ...["Date", "Kind", "Rules", "Pupil", "Teacher's note", "Rounds or boards set", "Finished", "Due", "Late"],
  ...["Sums", "Right first time", ...SLIPS.map((slip) => `Slip: ${slip}`)],
  ...[
    "Choices judged",
    "Too bold",
    "Too timid",
    "Foreseeable busts",
    "Points given away",
    "Choices missed",
    "Boards at best",
    "Sums not answered",
  ],
  ...SKILLS.flatMap((skill) => [`Right: ${skill}`, `Chances: ${skill}`]),
  ...["Title", "Skill practised"],
];

interface Style {
  dateOf(time: number): string;
  say(words: Words): string;
}

export function reportRows({ record, works }: LessonWork, pupils: readonly Pupil[], { dateOf, say }: Style): Cell[][] {
  const marker = new Marker(record);
  const lesson = [dateOf(record.at), KINDS[record.kind], say(describeRules(record.rules))];
  const dueDay = record.dueAt && (lessonFacts(record).dueDay ?? dateOf(record.dueAt));
  return pupils.flatMap(({ id, name, label = "" }) => {
    const work = works.get(id);
    if (!work) return [];
    const { tally, poorChoices, timeline } = marker.mark(work);
    const results = resultsOf(timeline);
    const due = dueDay ? [dueDay, work.late ? "yes" : "no"] : [null, null];
    return [
      [
        ...[
          ...lesson,
          name,
          label,
          record.kind === "pairs" ? null : record.rounds.length,
          roundsDone(record, work),
          ...due,
        ],
        ...[tally.sums, tally.rightFirstTime, ...SLIPS.map((slip) => tally.slips[slip] ?? 0)],
        ...[tally.choices, tally.bold, tally.timid, tally.bust, plus(sum(poorChoices.map(({ cost }) => cost)), 0)],
        ...[tally.missed, record.kind === "boards" ? tally.boardsAtBest : null, tally.unanswered],
        ...SKILLS.map((skill) => results[skill] ?? []).flatMap((all) => [all.filter(Boolean).length, all.length]),
        ...[record.title ?? null, record.skill ?? null],
      ],
    ];
  });
}
