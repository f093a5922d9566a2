// Setting the next lesson, or homework.

import type { VNode } from "preact";
import type { TeacherView } from "../../../../api/classes.ts";
import type { ClassFacts } from "../../../../api/term.ts";
import { MAX_HOMEWORK } from "../../../../classroom/homework.ts";
import { range } from "../../../../core/lists.ts";
import type { HouseRules } from "../../../../games/target-100/house-rules.ts";
import { target100 } from "../../../../games/target-100/referee.ts";
import { post } from "../../../net/api.ts";
import { once } from "../../../net/idempotency.ts";
import { useHouseRules } from "../../../parts/use-house-rules.tsx";
import { Button } from "../../../ui/button.tsx";
import { dateField, dayHere } from "../../../ui/date-field.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Field, SelectField } from "../../../ui/field.tsx";
import { Check, Form } from "../../../ui/form.tsx";
import { say, t } from "../../../ui/language.tsx";
import { type FormDraft, useFormDraft } from "../../../ui/use-form-draft.ts";
import type { Send } from "./connection.ts";
import { lastDayOf } from "./last-day.ts";

interface Lesson {
  readonly rules: HouseRules;
  readonly adding: boolean;
}

interface Homework extends Lesson {
  readonly kind: "rounds" | "boards";
  readonly count: number;
  readonly due: string;
}

/** The fields for house rules, and what they now say. That throws, for a form to show, if they are no rules. */
function useRules(draft: Pick<FormDraft<Lesson>, "values" | "change">): [VNode | undefined, () => HouseRules] {
  const { chosen, form } = useHouseRules(target100(draft.values.rules), undefined, ({ rules }) =>
    draft.change({ rules }),
  );
  function read(): HouseRules {
    if (!chosen.ok) throw new Error(t("Mend the rules first."));
    return chosen.value.rules;
  }
  return [form, read];
}

function AddingCheck({ draft }: { draft: Pick<FormDraft<Lesson>, "values" | "change"> }): VNode {
  return (
    <Check
      label={t("Pupils do the adding")}
      hint={t("Their answers go into the report.")}
      checked={draft.values.adding}
      onChange={(adding) => draft.change({ adding })}
    />
  );
}

function LessonDialog({ view, send, draft }: { view: TeacherView; send: Send; draft: FormDraft<Lesson> }): VNode {
  const [fields, read] = useRules(draft);
  const start = (): Promise<void> =>
    send({ act: "next-lesson", beat: view.beat, rules: read(), adding: draft.values.adding }).then(draft.clear);
  return (
    <Dialog title={t("New lesson")} onClose={draft.clear}>
      <Form submit={t("Start the lesson")} onSubmit={start}>
        {fields}
        <AddingCheck draft={draft} />
        {view.startedAt && <b>{t("The lesson in hand ends, and stays in the report.")}</b>}
      </Form>
    </Dialog>
  );
}

export function NewLesson({ view, send }: { view: TeacherView; send: Send }): VNode {
  const draft = useFormDraft<Lesson>(`lesson:${view.id}`, { rules: view.rules, adding: view.switches.adding });
  return (
    <>
      <Button look="primary" label={t("New lesson")} aria-haspopup="dialog" onClick={() => draft.change({})} />
      {draft.isBegun && <LessonDialog view={view} send={send} draft={draft} />}
    </>
  );
}

interface HomeworkProps {
  readonly facts: ClassFacts;
  onSet(): void;
}

function HomeworkDialog({ facts, draft, onSet }: HomeworkProps & { draft: FormDraft<Homework> }): VNode {
  const { id } = facts;
  const { kind, count, adding, due } = draft.values;
  const [fields, read] = useRules(draft);
  async function set(): Promise<void> {
    const wish = { kind, count, rules: read(), adding, dueAt: dayHere(due) };
    await once([id, wish], (attempt) => post("/classes/:id/homework", { id }, { ...wish, attempt })).finally(onSet);
    draft.clear();
  }
  return (
    <Dialog title={t("Set homework")} onClose={draft.clear}>
      <Form submit={t("Set it")} onSubmit={set}>
        <SelectField
          label={t("Kind")}
          value={kind}
          onChange={(chosen) => draft.change({ kind: chosen as typeof kind })}
          options={[
            ["rounds", t("Rounds, one roll at a time")],
            ["boards", t("“How close can you get?” boards")],
          ]}
        />
        <div class="row to-end">
          <SelectField
            label={t("How many")}
            value={count}
            onChange={(chosen) => draft.change({ count: Number(chosen) })}
            options={range(MAX_HOMEWORK).map((index) => [index + 1, say(index + 1)])}
          />
          <Field label={t("Due")}>
            <input type="date" required min={dateField(new Date())} max={lastDayOf(facts)} {...draft.field("due")} />
          </Field>
        </div>
        {fields}
        {kind === "rounds" && <AddingCheck draft={draft} />}
        <p class="soft small">{t("Pupils whom you have named get the same rolls. Anyone else gets their own.")}</p>
      </Form>
    </Dialog>
  );
}

export function NewHomework(props: HomeworkProps): VNode {
  const { id, rules } = props.facts;
  const [due = ""] = [dateField(new Date(), 7), lastDayOf(props.facts)].sort();
  const draft = useFormDraft<Homework>(`homework:${id}`, { kind: "rounds", count: 3, due, rules, adding: true });
  return (
    <>
      <Button label={t("Set homework")} aria-haspopup="dialog" onClick={() => draft.change({})} />
      {draft.isBegun && <HomeworkDialog {...props} draft={draft} />}
    </>
  );
}
