import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../../core/message.ts";
import { TEACHER_INVITATION_DAYS } from "../../../people/lifetimes.ts";
import { api } from "../../net/addresses.ts";
import { post } from "../../net/api.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { Form, TextField } from "../../ui/form.tsx";
import { msg, rich, say, t } from "../../ui/language.tsx";
import { useFormDraft } from "../../ui/use-form-draft.ts";
import { LinkDialog } from "./link-dialog.tsx";

const STATUSES = { invited: msg("link not used yet"), expired: msg("link expired"), accepted: null };

export function TeachersCard(): VNode {
  const load = useLoad(api("/gm/teachers"));
  const draft = useFormDraft("teacher", { name: "" });
  const [made, setMade] = useState<{ name: string; link: string } | null>(null);
  async function invite(): Promise<void> {
    const { name } = draft.values;
    setMade({ name, ...(await post("/gm/teachers", {}, { name }).finally(load.reload)) });
    draft.clear();
  }
  return (
    <section class="card">
      <h2>{t("Teachers")}</h2>
      <Form submit={t("Invite a teacher")} onSubmit={invite}>
        <TextField
          label={t("Teacher's name")}
          hint={t("You get a link to send. With it, a teacher can start classes here.")}
          required
          {...draft.field("name")}
        />
      </Form>
      <Loaded load={load}>
        {({ teachers }) =>
          teachers.length > 0 && (
            <ul class="list hosted">
              {teachers.map(({ id, name, status }) => (
                <li key={id} class="row spread">
                  <span class="wraps">
                    <bdi>{name}</bdi> {STATUSES[status] && <span class="tag">{say(STATUSES[status])}</span>}
                  </span>
                  <ConfirmButton
                    label={t("Withdraw")}
                    question={t("Withdraw the invitation of {name}?", { name: named(name) })}
                    yes={t("Withdraw it")}
                    run={() => post("/gm/teachers/:id/deletion", { id }).finally(load.reload)}
                  >
                    {status === "accepted"
                      ? t("They can start no more classes. Those that they have go on.")
                      : t("This link will no longer work.")}
                  </ConfirmButton>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {made && (
        <LinkDialog link={made.link} onClose={() => setMade(null)}>
          {rich(
            "Send this link to {name} alone. It works once, within {days} days. If it is lost, invite the same name again.",
            { name: named(made.name), days: TEACHER_INVITATION_DAYS },
          )}
        </LinkDialog>
      )}
    </section>
  );
}
