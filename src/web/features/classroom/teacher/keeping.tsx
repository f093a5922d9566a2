// How long a class lasts.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ClassFacts } from "../../../../api/term.ts";
import { to } from "../../../nav/addresses.ts";
import { go } from "../../../nav/router.ts";
import { post } from "../../../net/api.ts";
import { dateField, endOf } from "../../../ui/date-field.ts";
import { Field, type Fields, Form, TextField } from "../../../ui/form.tsx";
import { rich, t } from "../../../ui/language.tsx";
import { dateInWords, When } from "../../../ui/text.tsx";

export function DeleteClass({ id, expiresAt }: Pick<ClassFacts, "id" | "expiresAt">): VNode {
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

export function Keeping({ facts, onSaved }: { facts: ClassFacts; onSaved(): void }): VNode {
  const { id, name, expiresAt } = facts;
  const [saved, setSaved] = useState(false);
  async function keep({ name: typed, until = "" }: Fields): Promise<void> {
    setSaved(false);
    await post("/classes/:id/keeping", { id }, { name: typed || undefined, until: endOf(until) });
    setSaved(true);
    onSaved();
  }
  return (
    <section class="card">
      <h2>{t("Keep this class")}</h2>
      <Form
        submit={t("Save")}
        tone=""
        onSubmit={keep}
        beside={<span role="status">{saved && t("Kept until {date}.", { date: dateInWords(expiresAt) })}</span>}
      >
        <div class="row to-end">
          <TextField label={t("Name of the class")} name="name" defaultValue={name ?? ""} />
          <Field label={t("Keep it until")}>
            <input
              name="until"
              type="date"
              required
              defaultValue={dateField(new Date(expiresAt))}
              min={dateField(new Date())}
              max={dateField(new Date(), 365)}
            />
          </Field>
        </div>
        <p class="soft small">
          {t("Up to a year from now. After that day, the class and all its results are deleted.")}
        </p>
      </Form>
      <DeleteClass id={id} expiresAt={expiresAt} />
    </section>
  );
}
