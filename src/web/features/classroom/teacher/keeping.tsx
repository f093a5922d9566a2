// How long a class lasts.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ClassFacts } from "../../../../api/term.ts";
import { to } from "../../../nav/addresses.ts";
import { go } from "../../../nav/router.ts";
import { post } from "../../../net/api.ts";
import { lastDayOf } from "../../../parts/last-day.ts";
import { dateField, dayHere } from "../../../ui/date-field.ts";
import { Field } from "../../../ui/field.tsx";
import { Form, TextField } from "../../../ui/form.tsx";
import { rich, t } from "../../../ui/language.tsx";
import { dayInWords, When } from "../../../ui/text.tsx";
import { useFormDraft } from "../../../ui/use-form-draft.ts";
import { useColleagues } from "./colleagues.tsx";

type Lifetime = Pick<ClassFacts, "id" | "expiresAt">;

function Deletion({ id, expiresAt }: Lifetime): VNode {
  async function erase(): Promise<void> {
    await post("/classes/:id/deletion", { id });
    go(to("teach"), true);
  }
  return (
    <details>
      <summary>{t("Delete this class")}</summary>
      <Form submit={t("Delete it now")} tone="danger" onSubmit={erase}>
        <p>
          {rich("Its names and results go for good. Otherwise that happens by itself on {time}.", {
            time: <When time={expiresAt} />,
          })}
        </p>
      </Form>
    </details>
  );
}

/** Nothing for a colleague. */
export function DeleteClass(lifetime: Lifetime): VNode | null {
  return useColleagues(lifetime.id).data?.isOwner ? <Deletion {...lifetime} /> : null;
}

export function Keeping({ facts, onSaved }: { facts: ClassFacts; onSaved(): void }): VNode {
  const { id, name, expiresAt } = facts;
  const stored = { name: name ?? "", until: lastDayOf(facts) };
  const draft = useFormDraft(`keeping:${id}`, stored);
  const [savedUntil, setSavedUntil] = useState<string | null>(null);
  const isSaved = savedUntil === stored.until && !draft.isBegun;
  async function keep(): Promise<void> {
    const { name: typed, until } = draft.values;
    setSavedUntil(null);
    await post("/classes/:id/keeping", { id }, { name: typed || undefined, until: dayHere(until) });
    draft.clear();
    setSavedUntil(until);
    onSaved();
  }
  return (
    <section class="card">
      <h2>{t("Keep this class")}</h2>
      <Form
        submit={t("Save")}
        tone=""
        onSubmit={keep}
        beside={
          <span role="status">{isSaved && t("Kept until {date}.", { date: dayInWords(new Date(stored.until)) })}</span>
        }
      >
        <div class="row to-end">
          <TextField label={t("Name of the class")} {...draft.field("name")} />
          <Field label={t("Keep it until")}>
            <input
              type="date"
              required
              {...draft.field("until")}
              min={dateField(new Date())}
              max={dateField(new Date(), 365)}
            />
          </Field>
        </div>
        <p class="soft small">
          {t("Up to a year from now. After that day, the class and all its results are deleted.")}
        </p>
      </Form>
      <Deletion id={id} expiresAt={expiresAt} />
    </section>
  );
}
