// Skills across, and pupils or lessons down.
import "./skill-grid.css";
import type { ComponentChildren, VNode } from "preact";
import type { Tally } from "../../../../classroom/marking.ts";
import type { SkillState } from "../../../../learning/mastery.ts";
import { SKILLS, type Skill } from "../../../../learning/skills.ts";
import { SKILL_NAMES, STATE_NAMES } from "../../../parts/skill-words.ts";
import { DataTable } from "../../../ui/data-table.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { say, t } from "../../../ui/language.tsx";

const ICONS = { secure: "check", learning: "pencil", "needs-help": "warning" } as const;

/** Each state has a sign of its own, so it reads without colour. It shows its name, unless it is given a count. */
export function StateTag({ state, count }: { state: SkillState; count?: string }): VNode {
  const name = say(STATE_NAMES[state]);
  return (
    <span class="skill-state" data-state={state}>
      <span class="sign" {...(count && { role: "img", "aria-label": name, title: name })}>
        {state === "unseen" ? <span aria-hidden="true">{t("?")}</span> : <Icon name={ICONS[state]} />}
      </span>{" "}
      {count ?? name}
    </span>
  );
}

/** One lesson's chances have no state, since a skill is judged across lessons. */
export function Count({ right, chances, state }: { right: number; chances: number; state?: SkillState }): VNode {
  const count = chances > 0 ? t("{count} of {outOf}", { count: right, outOf: chances }) : "–";
  if (state)
    return (
      <td>
        <StateTag state={state} count={count} />
      </td>
    );
  return (
    <td class={chances > 0 ? "share" : "soft"}>
      {count}
      {chances > 0 && <i style={{ "--share": `${(100 * right) / chances}%` }} />}
    </td>
  );
}

interface GridRow {
  readonly key: string | number;
  readonly head: ComponentChildren;
  readonly tally: Tally;
  readonly skills: Partial<Record<Skill, Parameters<typeof Count>[0]>>;
}

/** A column is there only if somebody has something in it. */
export function SkillGrid({ title, corner, rows }: { title: string; corner: string; rows: readonly GridRow[] }): VNode {
  const shown = SKILLS.filter((skill) => rows.some(({ skills }) => skills[skill]?.chances));
  const [sums, unanswered, missed, boards] = (["sums", "unanswered", "missed", "boards"] as const).map((name) =>
    rows.some(({ tally }) => tally[name] > 0),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scrolls" aria-label={title} tabIndex={0}>
      <DataTable
        class="skill-grid"
        heads={[
          corner,
          ...shown.map((skill) => say(SKILL_NAMES[skill])),
          sums && t("Sums right first time"),
          unanswered && t("Sums not answered"),
          missed && t("No choice made"),
          boards && t("Boards at their best"),
        ]}
      >
        {rows.map(({ key, head, tally, skills }) => (
          <tr key={key}>
            <th scope="row">{head}</th>
            {shown.map((skill) => (
              <Count key={skill} right={0} chances={0} {...skills[skill]} />
            ))}
            {sums && <Count right={tally.rightFirstTime} chances={tally.sums + tally.unanswered} />}
            {unanswered && <td>{tally.unanswered > 0 && say(tally.unanswered)}</td>}
            {missed && <td>{tally.missed > 0 && say(tally.missed)}</td>}
            {boards && <Count right={tally.boardsAtBest} chances={tally.boards} />}
          </tr>
        ))}
      </DataTable>
    </section>
  );
}
