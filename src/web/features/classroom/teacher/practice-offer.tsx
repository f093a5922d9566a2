// From a need to practice, in one press.
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ClassDesk, DeskLesson, Reported } from "../../../../api/term.ts";
import { PRACTICE_ROUNDS } from "../../../../classroom/assignment.ts";
import { isFor } from "../../../../classroom/work.ts";
import type { Words } from "../../../../core/message.ts";
import type { Skill } from "../../../../learning/skills.ts";
import { aWeekOn } from "../../../parts/last-day.ts";
import { Button } from "../../../ui/button.tsx";
import { chosenDayInWords } from "../../../ui/date-field.ts";
import { useTask } from "../../../ui/form.tsx";
import { msg, rich, t } from "../../../ui/language.tsx";
import { onePress } from "../../../ui/one-press.ts";
import { Alert } from "../../../ui/states.tsx";
import { latestOnly } from "../../../ui/use-asked.ts";
import { namesOf } from "../shared/names.tsx";
import { GiveOut, SheetLink } from "./homework-ways.tsx";
import { keeper } from "./keeper.ts";

const PRACTICE: Readonly<Record<Skill, Words>> = {
  "ten-times": msg("practice at ten times a die"),
  ones: msg("practice at adding ones"),
  tens: msg("practice at adding tens"),
  carry: msg("carrying practice"),
  coins: msg("practice at adding coins"),
  hundreds: msg("practice at adding hundreds"),
  tenths: msg("practice at adding tenths"),
  "stay-under": msg("practice at seeing what fits"),
  "leave-room": msg("practice at leaving room"),
  "use-room": msg("practice at using the room"),
};

/** Practice that the pupil has yet to finish, and that is not yet due. */
function openPractice({ lessons }: ClassDesk, pupil: number, skill: Skill): DeskLesson | undefined {
  return lessons.find(
    (each) =>
      each.skill === skill &&
      isFor(each, pupil) &&
      !each.finished.includes(pupil) &&
      Date.parse(each.dueAt ?? "") > Date.now(),
  );
}

interface Offering {
  readonly desk: ClassDesk;
  /** Any of these with the same need get the practice too, and nobody else is named. */
  readonly among: readonly Reported[];
  /** Resolves once the desk has been read again, so that no offer is still there to be pressed twice. */
  onSet(): Promise<void>;
}

/** Undefined until it is known who has practice already. */
export function useOffering(id: string, among: readonly Reported[]): Offering | undefined {
  const [desk, setDesk] = useState<ClassDesk>();
  const { ask, stop } = useMemo(() => latestOnly(() => keeper.desk(id), setDesk), []);
  // The report says why if the class cannot be read, and brings a new list each time that it can.
  useEffect(() => void (among.length > 0 && ask().catch(() => {})), [among[0]]);
  useEffect(() => stop, []);
  return desk && { desk, among, onSet: ask };
}

export function PracticeOffer(props: Offering & { pupil: Reported; skill: Skill }): VNode | null {
  const { desk, among, pupil, skill, onSet } = props;
  const task = useTask();
  if (pupil.removed) return null;
  const given = openPractice(desk, pupil.id, skill);
  if (given)
    return (
      <div class="stack on-screen" role="status">
        <p class="notice good wraps">
          {rich("Practice is set for {names}, due {date}.", {
            names: given.pupils
              ? namesOf(among.filter(({ id, removed }) => !removed && isFor(given, id)))
              : t("the whole class"),
            date: chosenDayInWords(given.dueDay, given.dueAt ?? given.at),
          })}
        </p>
        <div class="row">
          <GiveOut id={desk.id} homework={given} />
          <SheetLink of={given} />
        </div>
      </div>
    );
  const pupils = among.filter(
    ({ id, removed, skills }) => !removed && skills[skill].state === "needs-help" && !openPractice(desk, id, skill),
  );
  const wish = { skill, count: PRACTICE_ROUNDS, pupils: pupils.map(({ id }) => id), due: aWeekOn(desk) };
  return (
    <div class="stack on-screen">
      <div class="row">
        <Button
          look="primary"
          label={t(
            "Give {count, plural, one {this pupil} =2 {these two} =3 {these three} other {these #}} {practice}",
            {
              count: pupils.length,
              practice: PRACTICE[skill],
            },
          )}
          aria-disabled={task.busy}
          onClick={onePress(() => task.run(() => keeper.setHomework(desk.id, wish).then(onSet)))}
        />
      </div>
      <p class="small wraps">
        {pupils.length > 1 && <span class="soft">{namesOf(pupils)} · </span>}
        <SheetLink of={{ rules: desk.rules, skill }} />
      </p>
      <Alert message={task.error} />
    </div>
  );
}
