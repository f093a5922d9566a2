// The pieces that the class's report and a pupil's share.
import "./evidence.css";
import type { VNode } from "preact";
import type { Reported } from "../../../../api/term.ts";
import type { PoorChoice, WrongSum } from "../../../../classroom/marking.ts";
import type { Need } from "../../../../classroom/needs.ts";
import type { Words } from "../../../../core/message.ts";
import type { Skill } from "../../../../learning/skills.ts";
import { ChanceMarks } from "../../../parts/chance-marks.tsx";
import { SKILL_NAMES } from "../../../parts/skill-words.ts";
import { msg, rich, say, t } from "../../../ui/language.tsx";
import { NEEDS, SLIP_NAMES, tellChoice } from "./report-words.ts";

/** A pupil's own answers and choices. */
export function Evidence({ sums, choices }: { sums: readonly WrongSum[]; choices: readonly PoorChoice[] }): VNode {
  return (
    <ul class="evidence">
      {sums.map(({ total, points, answers }, index) => (
        <li key={`sum ${index}`} dir="ltr">
          <span>{`${say(total)} + ${say(points)} =`}</span>
          {answers.map(({ answer, slip }) => (
            <span key={answer} class="tag wrapping">
              <b class={slip ? "bad" : "good"}>{say(answer)}</b> <bdi>{slip ? say(SLIP_NAMES[slip]) : t("Right")}</bdi>
            </span>
          ))}
        </li>
      ))}
      {choices.map((choice, index) => (
        <li key={`choice ${index}`}>{say(tellChoice(choice))}</li>
      ))}
    </ul>
  );
}

/** "Carrying: 0 of 6". */
export function tellSkill({ skills }: Pick<Reported, "skills">, skill: Skill): Words {
  const { right, chances } = skills[skill];
  return msg("{skill}: {right} of {all}", { skill: SKILL_NAMES[skill], right, all: chances });
}

export function skillsOf({ skill, alsoIn }: Need): Skill[] {
  return [skill, ...alsoIn];
}

export function SkillCount({ pupil, skill }: { pupil: Reported; skill: Skill }): VNode {
  return (
    <p class="skill-count">
      <b>{say(tellSkill(pupil, skill))}</b> <ChanceMarks results={pupil.skills[skill].latest} />
    </p>
  );
}

export function NeedView({ pupil, need }: { pupil: Reported; need: Need }): VNode {
  const [what, remedy] = NEEDS[need.kind];
  return (
    <div class="stack need">
      {skillsOf(need).map((skill) => (
        <SkillCount key={skill} pupil={pupil} skill={skill} />
      ))}
      <p>{say(what)}</p>
      <Evidence sums={need.sums} choices={need.choices} />
      <p class="soft small">{rich("<b>Try:</b> {remedy}", { remedy })}</p>
    </div>
  );
}
