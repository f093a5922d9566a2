import type { VNode } from "preact";
import type { PupilReport } from "../../../../api/term.ts";
import { guessTime, latestSpell } from "../../../../classroom/skill-history.ts";
import { commas } from "../../../../core/message.ts";
import { CHOICE_SKILLS, SKILLS, type Skill } from "../../../../learning/skills.ts";
import { SKILL_NAMES } from "../../../parts/skill-words.ts";
import { say, t } from "../../../ui/language.tsx";
import { SkillCount } from "./evidence.tsx";
import { type DatedChances, RULE, tellSpell } from "./report-words.ts";
import { StateTag } from "./skill-grid.tsx";

/** Those of the standard game, which a teacher would otherwise take to be fine. */
const EXPECTED: readonly Skill[] = ["ones", "tens", "carry", ...CHOICE_SKILLS];

function piecesOf({ work }: PupilReport, skill: Skill): DatedChances[] {
  return work.flatMap((lesson) =>
    lesson.timeline.map(({ at, results: { [skill]: results = [] } }) => {
      const resumed = lesson.timeline[1]?.at;
      const set = {
        at: Date.parse(lesson.at),
        dueAt: Date.parse(lesson.earliestDueAt ?? lesson.dueAt ?? lesson.at),
        resumedAt: resumed ? Date.parse(resumed) : null,
      };
      return { lesson, at, time: at ? Date.parse(at) : guessTime(set, results), results };
    }),
  );
}

/** Where a pupil stands in each skill, and what has come of any need. */
export function SkillList({ pupil }: { pupil: PupilReport }): VNode {
  const isTried = (skill: Skill): boolean => pupil.skills[skill].chances > 0;
  const untried = EXPECTED.filter((skill) => !isTried(skill)).map((skill) => SKILL_NAMES[skill]);
  return (
    <section class="card">
      <h2>{t("Skills")}</h2>
      <ul class="skill-list">
        {SKILLS.filter(isTried).map((skill) => {
          const { state } = pupil.skills[skill];
          const spell = latestSpell(piecesOf(pupil, skill));
          return (
            <li key={skill}>
              <SkillCount pupil={pupil} skill={skill} />
              <p>
                <StateTag state={state} /> {spell && say(tellSpell(spell, state))}
              </p>
            </li>
          );
        })}
      </ul>
      {untried.length > 0 && <p>{t("No chance yet, so not known: {skills}.", { skills: commas(untried) })}</p>}
      <p class="soft small">{say(RULE)}</p>
    </section>
  );
}
