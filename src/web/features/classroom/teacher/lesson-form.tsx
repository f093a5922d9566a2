import type { VNode } from "preact";
import type { TeacherView } from "../../../../api/classes.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Form } from "../../../ui/form.tsx";
import { t } from "../../../ui/language.tsx";
import { type FormDraft, useFormDraft } from "../../../ui/use-form-draft.ts";
import type { Send } from "./connection.ts";
import { AddingCheck, type Lesson, useRules } from "./rule-fields.tsx";

function LessonDialog({ view, send, draft }: { view: TeacherView; send: Send; draft: FormDraft<Lesson> }): VNode {
  const [fields, read] = useRules(draft);
  const start = (): Promise<void> =>
    send({ act: "next-lesson", beat: view.beat, rules: read(), adding: draft.values.adding }).then(draft.clear);
  return (
    <Dialog title={t("New lesson")} onClose={draft.clear}>
      <Form submit={t("Start the lesson")} onSubmit={start}>
        {fields}
        <AddingCheck draft={draft} />
        {(view.startedAt || view.pairs) && <b>{t("The lesson in hand ends, and stays in the report.")}</b>}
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
