import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { spacedCode } from "../../../../classroom/codes.ts";
import { named } from "../../../../core/message.ts";
import { to } from "../../../nav/addresses.ts";
import { go } from "../../../nav/router.ts";
import { api } from "../../../net/addresses.ts";
import { post } from "../../../net/api.ts";
import { useLoad } from "../../../net/load.tsx";
import { Field } from "../../../ui/field.tsx";
import { type Fields, Form } from "../../../ui/form.tsx";
import { rich, t } from "../../../ui/language.tsx";
import { Page } from "../../../ui/page.tsx";
import { useFormDraft } from "../../../ui/use-form-draft.ts";
import { CodeInput } from "../shared/code-input.tsx";
import { useFresh } from "../shared/connection.ts";
import { askToJoin } from "./sign-in.ts";
import { sendLeftWork } from "./unsent.ts";

export function JoinPage(): VNode {
  const load = useLoad(api("/classes"));
  const joined = load.data?.joined;
  useEffect(() => void sendLeftWork(), []);
  useFresh(() => [sendLeftWork(), load.reload()]);
  const draft = useFormDraft("class-code", { code: "" });
  async function find({ code = "" }: Fields): Promise<void> {
    const { id } = await post("/classes/lookup", {}, { code });
    draft.clear();
    askToJoin(id);
    go(to("pupil", { id }));
  }
  return (
    <Page title={t("Join a class")} narrow>
      <div class="card">
        <Form submit={t("Join")} onSubmit={find}>
          <Field label={t("Class code")} hint={t("It is on your teacher's screen, and on your card if you have one.")}>
            <CodeInput name="code" {...draft.field("code")} />
          </Field>
        </Form>
      </div>
      {joined && (
        <a class="button primary" href={to("pupil", joined)}>
          <span>{rich("Back to my class, {code}", { code: named(spacedCode(joined.code)) })}</span>
        </a>
      )}
    </Page>
  );
}
