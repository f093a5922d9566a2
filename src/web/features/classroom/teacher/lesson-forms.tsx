// Setting the next lesson, or homework.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeacherView } from "../../../../api/classes.ts";
import { MAX_HOMEWORK } from "../../../../classroom/homework.ts";
import { range } from "../../../../core/lists.ts";
import type { HouseRules } from "../../../../games/target-100/house-rules.ts";
import { target100 } from "../../../../games/target-100/referee.ts";
import { post } from "../../../net/api.ts";
import { once } from "../../../net/idempotency.ts";
import { useHouseRules } from "../../../parts/use-house-rules.tsx";
import { dateField, endOf } from "../../../ui/date-field.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Check, Field, type Fields, Form, SelectField } from "../../../ui/form.tsx";
import { say, t } from "../../../ui/language.tsx";
import type { Send } from "./connection.ts";

interface Props {
  readonly view: TeacherView;
  onClose(): void;
}

/** The fields for house rules, and what they now say. That throws, for a form to show, if they are no rules. */
function useRules(start: HouseRules): [VNode | undefined, () => HouseRules] {
  const { chosen, form } = useHouseRules(target100(start));
  function read(): HouseRules {
    if (!chosen.ok) throw new Error(t("Mend the rules first."));
    return chosen.value.rules;
  }
  return [form, read];
}

function AddingCheck(props: { checked: boolean; onChange(on: boolean): void }): VNode {
  return <Check label={t("Pupils do the adding")} hint={t("Their answers go into the report.")} {...props} />;
}

export function NewLesson({ view, send, onClose }: Props & { send: Send }): VNode {
  const { beat, rules, switches, startedAt } = view;
  const [fields, read] = useRules(rules);
  const [adding, setAdding] = useState(switches.adding);
  async function start(): Promise<void> {
    await send({ act: "next-lesson", beat, rules: read(), adding });
    onClose();
  }
  return (
    <Dialog title={t("New lesson")} onClose={onClose}>
      <Form submit={t("Start the lesson")} onSubmit={start}>
        {fields}
        <AddingCheck checked={adding} onChange={setAdding} />
        {startedAt && <p class="soft small">{t("The lesson in hand ends, and stays in the report.")}</p>}
      </Form>
    </Dialog>
  );
}

export function NewHomework({ view: { id, rules, expiresAt }, onClose }: Props): VNode {
  const [fields, read] = useRules(rules);
  const [kind, setKind] = useState<"rounds" | "boards">("rounds");
  const [adding, setAdding] = useState(true);
  const [count, setCount] = useState(3);
  async function set({ due = "" }: Fields): Promise<void> {
    // On the class's last day, it is due when the class ends.
    const dueAt = new Date(Math.min(Date.parse(endOf(due)), Date.parse(expiresAt))).toISOString();
    const wish = { kind, count, rules: read(), adding, dueAt };
    await once([id, wish], (attempt) => post("/classes/:id/homework", { id }, { ...wish, attempt }));
    onClose();
  }
  const [nextWeek, last] = [dateField(new Date(), 7), dateField(new Date(expiresAt))];
  return (
    <Dialog title={t("Set homework")} onClose={onClose}>
      <Form submit={t("Set it")} onSubmit={set}>
        <SelectField
          label={t("Kind")}
          value={kind}
          onChange={(chosen) => setKind(chosen as typeof kind)}
          options={[
            ["rounds", t("Rounds, one roll at a time")],
            ["boards", t("“How close can you get?” boards")],
          ]}
        />
        <div class="row to-end">
          <SelectField
            label={t("How many")}
            value={count}
            onChange={(chosen) => setCount(Number(chosen))}
            options={range(MAX_HOMEWORK).map((index) => [index + 1, say(index + 1)])}
          />
          <Field label={t("Due")}>
            <input
              name="due"
              type="date"
              required
              defaultValue={[nextWeek, last].sort()[0]}
              min={dateField(new Date())}
              max={last}
            />
          </Field>
        </div>
        {fields}
        {kind === "rounds" && <AddingCheck checked={adding} onChange={setAdding} />}
        <p class="soft small">{t("Pupils whom you have named get the same rolls. Anyone else gets their own.")}</p>
      </Form>
    </Dialog>
  );
}
