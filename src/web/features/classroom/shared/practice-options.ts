// Every skill and stage of the path, as the options of a select.
import type { Wish } from "../../../../classroom/assignment.ts";
import { SKILLS } from "../../../../learning/skills.ts";
import { STAGE_IDS } from "../../../../learning/stages.ts";
import { SKILL_NAMES } from "../../../parts/skill-words.ts";
import { STAGE_NAMES } from "../../../parts/stage-names.ts";
import type { Option } from "../../../ui/field.tsx";
import { t } from "../../../ui/language.tsx";

export type Practice = Pick<Wish, "skill" | "stage">;

export function optionFor({ skill, stage }: Practice): string {
  return stage ? `stage ${stage}` : `skill ${skill}`;
}

export function practiceOptions(): Option[] {
  return [
    ...SKILLS.map((skill): Option => [optionFor({ skill }), t("Skill: {skill}", { skill: SKILL_NAMES[skill] })]),
    ...STAGE_IDS.map(
      (stage, index): Option => [
        optionFor({ stage }),
        t("Stage {number}: {stage}", { number: index + 1, stage: STAGE_NAMES[stage] }),
      ],
    ),
  ];
}

export function practiceIn(option: string): Practice | undefined {
  const all = [...SKILLS.map((skill) => ({ skill })), ...STAGE_IDS.map((stage) => ({ stage }))];
  return all.find((each) => optionFor(each) === option);
}
