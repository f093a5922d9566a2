// Setting homework, and moving its due date.
import type { VNode } from "preact";
import type { ClassDesk, DeskLesson } from "../../../../api/term.ts";
import { MAX_HOMEWORK, PRACTICE_ROUNDS } from "../../../../classroom/assignment.ts";
import { range } from "../../../../core/lists.ts";
import { MAX_TITLE_LENGTH } from "../../../../people/text.ts";
import { HAS_SERVER } from "../../../nav/edition.ts";
import { aWeekOn, lastDayInWords, lastDayOf } from "../../../parts/last-day.ts";
import { Button } from "../../../ui/button.tsx";
import { dateField } from "../../../ui/date-field.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Field, SelectField } from "../../../ui/field.tsx";
import { Form, TextField } from "../../../ui/form.tsx";
import { Say, say, t } from "../../../ui/language.tsx";
import { type FormDraft, useFormDraft } from "../../../ui/use-form-draft.ts";
import { tellLesson } from "../shared/names.tsx";
import { practiceIn, practiceOptions } from "../shared/practice-options.ts";
import { keeper } from "./keeper.ts";
import { PupilTicks } from "./pupil-ticks.tsx";
import { AddingCheck, type Lesson, useRules } from "./rule-fields.tsx";

interface Homework extends Lesson {
  readonly title: string;
  /** `rounds`, `boards`, or one of the `practiceOptions`. */
  readonly what: string;
  /** Null for everyone. */
  readonly pupils: readonly number[] | null;
  readonly count: number;
  readonly due: string;
}

interface Props {
  readonly desk: ClassDesk;
  onSet(): void;
}

function DueField({ desk, ...input }: { desk: ClassDesk } & ReturnType<FormDraft<Homework>["field"]>): VNode {
  return (
    <Field
      label={t("Due")}
      hint={HAS_SERVER ? t("The class is kept until {date}.", { date: lastDayInWords(desk) }) : undefined}
    >
      <input type="date" required min={dateField(new Date())} max={lastDayOf(desk)} {...input} />
    </Field>
  );
}

function ForWhom({ desk, draft }: { desk: ClassDesk; draft: FormDraft<Homework> }): VNode {
  const { pupils } = draft.values;
  return (
    <>
      <SelectField
        label={t("Who is it for?")}
        hint={pupils ? t("No pupil sees who else has it.") : undefined}
        value={pupils ? "chosen" : "all"}
        onChange={(chosen) => draft.change({ pupils: chosen === "all" ? null : [] })}
        options={[
          ["all", t("The whole class")],
          ["chosen", t("Chosen pupils")],
        ]}
      />
      {pupils && (
        <PupilTicks
          roster={desk.roster}
          ticked={pupils}
          onTick={(id, on) => draft.change({ pupils: on ? [...pupils, id] : pupils.filter((other) => other !== id) })}
        />
      )}
    </>
  );
}

function HomeworkDialog({ desk, draft, onSet }: Props & { draft: FormDraft<Homework> }): VNode {
  const { title, what, pupils, adding, due } = draft.values;
  const practice = practiceIn(what);
  const count = draft.changed.count ?? (practice ? PRACTICE_ROUNDS : draft.values.count);
  const [fields, read] = useRules(draft);
  async function set(): Promise<void> {
    const made = practice ?? ({ kind: what === "boards" ? "boards" : "rounds", rules: read(), adding } as const);
    // One who was ticked may have been removed since.
    const chosen = pupils?.filter((id) => desk.roster.some((pupil) => pupil.id === id && !pupil.removed));
    const wish = { ...made, count, title: title.trim() || undefined, pupils: chosen, due };
    await keeper.setHomework(desk.id, wish).finally(onSet);
    draft.clear();
  }
  return (
    <Dialog title={t("Set homework")} onClose={draft.clear}>
      <Form submit={t("Set it")} onSubmit={set}>
        <SelectField
          label={t("Kind")}
          hint={practice && t("Its rolls are picked to bring that up, under rules that suit it.")}
          value={what}
          onChange={(chosen) => draft.change({ what: chosen })}
          options={[
            ["rounds", t("Rounds, one roll at a time")],
            ["boards", t("“How close can you get?” boards")],
            ...practiceOptions(),
          ]}
        />
        <ForWhom desk={desk} draft={draft} />
        <div class="row to-end">
          <SelectField
            label={t("How many")}
            value={count}
            onChange={(chosen) => draft.change({ count: Number(chosen) })}
            options={range(MAX_HOMEWORK).map((index) => [index + 1, say(index + 1)])}
          />
          <DueField desk={desk} {...draft.field("due")} />
        </div>
        <TextField
          label={t("Title")}
          maxLength={MAX_TITLE_LENGTH}
          hint={HAS_SERVER ? t("Optional. Its pupils see it.") : t("Optional. It stays at your desk.")}
          {...draft.field("title")}
        />
        {!practice && fields}
        {what === "rounds" && <AddingCheck draft={draft} />}
        <p class="soft small">
          {HAS_SERVER
            ? t("Pupils whom you have named get the same rolls. Anyone else gets their own.")
            : t("Everyone gets the same rolls, and a pupil could practise them first on another device.")}
        </p>
      </Form>
    </Dialog>
  );
}

export function NewHomework(props: Props): VNode {
  const { id, rules } = props.desk;
  const defaults = { title: "", what: "rounds", pupils: null, count: 3, due: aWeekOn(props.desk), rules, adding: true };
  const draft = useFormDraft<Homework>(`homework:${id}`, defaults);
  return (
    <>
      <Button label={t("Set homework")} aria-haspopup="dialog" onClick={() => draft.change({})} />
      {draft.isBegun && <HomeworkDialog {...props} draft={draft} />}
    </>
  );
}

export function MoveDeadline(props: { desk: ClassDesk; homework: DeskLesson; onMoved(): void }): VNode {
  const { desk, homework, onMoved } = props;
  const [, due = ""] = [dateField(new Date()), homework.dueDay ?? dateField(new Date(homework.dueAt ?? 0))].sort();
  const draft = useFormDraft(`due:${desk.id} ${homework.id}`, { due });
  const move = (): Promise<void> =>
    keeper.moveDeadline(desk.id, homework.id, draft.values.due).finally(onMoved).then(draft.clear);
  return (
    <>
      <Button look="slim" label={t("Move the date")} aria-haspopup="dialog" onClick={() => draft.change({})} />
      {draft.isBegun && (
        <Dialog title={t("Move the date")} onClose={draft.clear}>
          <Form submit={t("Save")} onSubmit={move}>
            <p class="wraps">
              <Say words={tellLesson(homework)} />
            </p>
            <DueField desk={desk} {...draft.field("due")} />
            <p class="soft small">{t("Work that was done before the new date does not count as late.")}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
