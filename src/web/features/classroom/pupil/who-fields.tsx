// How a pupil says who they are.
import "./pupil.css";
import type { VNode } from "preact";
import { Field } from "../../../ui/field.tsx";
import { Form } from "../../../ui/form.tsx";
import { t } from "../../../ui/language.tsx";
import { onePress } from "../../../ui/one-press.ts";
import { CodeInput } from "../shared/code-input.tsx";
import { Animal, called } from "../shared/names.tsx";

export function NameButton({ name, run }: { name: string; run(): void }): VNode {
  return (
    <button type="button" class="button" onClick={onePress(run)}>
      <Animal name={name} /> <bdi class="wraps">{called(name)}</bdi>
    </button>
  );
}

export function CardForm({ scans, onCard }: { scans: boolean; onCard(typed: string): unknown }): VNode {
  return (
    <div class="card">
      <Form submit={t("That's me")} onSubmit={({ card = "" }) => onCard(card)}>
        <Field label={t("The code on your card")} hint={scans ? t("Or scan your card with the camera.") : undefined}>
          <CodeInput name="card" />
        </Field>
      </Form>
    </div>
  );
}
