// How far a piece of homework has got, among those whom it is for.
import "./homework-progress.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ClassDesk, DeskLesson, Listed, Outcome } from "../../../../api/term.ts";
import { isFor } from "../../../../classroom/work.ts";
import { opposites, type Skill } from "../../../../learning/skills.ts";
import { SKILL_NAMES } from "../../../parts/skill-words.ts";
import { DataTable } from "../../../ui/data-table.tsx";
import { rich, say, t } from "../../../ui/language.tsx";
import { Alert, Waiting } from "../../../ui/states.tsx";
import { inOrder, knownAs, namesOf } from "../shared/names.tsx";
import { keeper } from "./keeper.ts";
import { Count } from "./skill-grid.tsx";
import { useMarks } from "./use-class-data.ts";

interface Props {
  readonly desk: ClassDesk;
  readonly homework: DeskLesson;
}

/** A newcomer does not owe what was due before they came, though it counts if they do it. */
function givenTo({ roster }: ClassDesk, homework: DeskLesson): Listed[] {
  return roster
    .filter(({ id, removed }) => !removed && isFor(homework, id))
    .filter(({ id, addedAt }) => (addedAt ?? "") <= (homework.dueAt ?? "") || homework.finished.includes(id));
}

function BeforeAndAfter({ desk, homework, skill }: Props & { skill: Skill }): VNode {
  const pupils = inOrder(givenTo(desk, homework));
  const news = JSON.stringify([pupils, desk.lessons]);
  const { data, error } = useMarks(news, (leaving) => keeper.outcomes(desk.id, homework.id, leaving));
  if (!data) return error ? <Alert message={error.message} /> : <Waiting />;
  const row = (pupil: Listed, { before, practice, now }: Outcome): VNode => (
    <tr key={pupil.id}>
      <th scope="row" class="wraps">
        <bdi>{knownAs(pupil)}</bdi>
      </th>
      <Count {...before} />
      <Count {...practice} />
      <Count {...now} />
    </tr>
  );
  return (
    <>
      <DataTable
        class="before-and-after"
        heads={[say(SKILL_NAMES[skill]), t("Before"), t("In this practice"), t("Now")]}
      >
        {pupils.flatMap((pupil) => data.filter((each) => each.pupil === pupil.id).map((each) => row(pupil, each)))}
      </DataTable>
      {opposites(skill).map((other) => {
        const those = pupils.filter(({ id }) =>
          data.some((each) => each.pupil === id && each.opposite.includes(other)),
        );
        return (
          those.length > 0 && (
            <p key={other} class="wraps">
              {rich("<b>But in need of help with {skill}:</b> {names}", {
                skill: SKILL_NAMES[other],
                names: namesOf(those),
              })}
            </p>
          )
        );
      })}
      <p class="soft small">{t("“Before” and “Now” count the pupil's last ten chances.")}</p>
    </>
  );
}

export function HomeworkProgress({ desk, homework }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const { finished, unanswered, skill } = homework;
  const pupils = givenTo(desk, homework);
  const owing = pupils.filter(({ id }) => !finished.includes(id));
  const skipping = pupils.filter(({ id }) => unanswered.some(({ pupil }) => pupil === id));
  const late = pupils.filter(({ id }) => homework.late.includes(id));
  const [done, all] = [pupils.length - owing.length - skipping.length, pupils.length];
  const isOverdue = owing.length > 0 && Date.parse(homework.dueAt ?? "") < Date.now();
  if (all === 0) return <p class="soft">{t("Nobody who is in the class now owes it.")}</p>;
  return (
    <>
      {homework.pupils && <p class="wraps">{rich("<b>For:</b> {names}", { names: namesOf(pupils) })}</p>}
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {t("{done} of {all} have finished", { done, all })}{" "}
          {late.length > 0 && (
            <span class="tag">{t("{count, plural, one {# late} other {# late}}", { count: late.length })}</span>
          )}{" "}
          {isOverdue && <span class="tag">{t("Overdue")}</span>}
        </summary>
        <div class="stack">
          {owing.length > 0 && <p class="wraps">{rich("<b>Not finished:</b> {names}", { names: namesOf(owing) })}</p>}
          {skipping.length > 0 && (
            <p class="wraps">{rich("<b>Sums not answered:</b> {names}", { names: namesOf(skipping) })}</p>
          )}
          {late.length > 0 && <p class="wraps">{rich("<b>Finished late:</b> {names}", { names: namesOf(late) })}</p>}
          {done === all && <p>{t("Nobody owes it.")}</p>}
          {isOpen && skill && <BeforeAndAfter desk={desk} homework={homework} skill={skill} />}
        </div>
      </details>
    </>
  );
}
