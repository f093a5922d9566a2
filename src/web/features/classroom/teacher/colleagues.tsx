// Letting a colleague into one class, and putting them out.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Colleagues as Answer, Colleague } from "../../../../api/colleagues.ts";
import { named } from "../../../../core/message.ts";
import { inApp, inFull } from "../../../nav/addresses.ts";
import { useHoldUpdate } from "../../../nav/hold-update.ts";
import { api } from "../../../net/addresses.ts";
import { post } from "../../../net/api.ts";
import { type Load, useLoad } from "../../../net/load.tsx";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { Form, TextField } from "../../../ui/form.tsx";
import { t } from "../../../ui/language.tsx";
import { LinkField, LocalOnlyHint } from "../../../ui/share.tsx";
import { dateInWords } from "../../../ui/text.tsx";
import { useFormDraft } from "../../../ui/use-form-draft.ts";

/** It also says whether the class is this teacher's own. */
export function useColleagues(id: string): Load<Answer> {
  return useLoad(api("/classes/:id/colleagues", { id }));
}

function tell({ status, expiresAt }: Colleague): string {
  if (status === "accepted") return t("Can open this class");
  return status === "expired"
    ? t("The link expired unused")
    : t("The link works once, until {date}", { date: dateInWords(expiresAt) });
}

interface Props {
  readonly id: string;
  readonly colleagues: readonly Colleague[];
  reload(): void;
}

export function Colleagues({ id, colleagues, reload }: Props): VNode {
  const draft = useFormDraft(`colleague:${id}`, { name: "" });
  const [startsOpen] = useState(draft.isBegun);
  const [made, setMade] = useState<{ id: string; link: string } | null>(null);
  const fresh = colleagues.find((each) => each.id === made?.id && each.status === "invited");
  // The link is shown only once.
  useHoldUpdate(fresh !== undefined);
  async function invite(): Promise<void> {
    setMade(await post("/classes/:id/colleagues", { id }, draft.values).finally(reload));
    draft.clear();
  }
  return (
    <section class="card">
      <h2>{t("Colleagues")}</h2>
      {colleagues.length > 0 && (
        <ul class="list">
          {colleagues.map((each) => (
            <li key={each.id} class="stack">
              <div class="row spread">
                <span class="wraps">
                  <bdi>{each.name}</bdi>
                  <br />
                  <span class="soft small">{tell(each)}</span>
                </span>
                <ConfirmButton
                  label={t("Put out")}
                  question={t("Put {name} out of this class?", { name: named(each.name) })}
                  yes={t("Put them out")}
                  run={() =>
                    post("/classes/:id/colleagues/:colleague/deletion", { id, colleague: each.id }).finally(reload)
                  }
                >
                  {t("Their link and their open pages stop working at once. The work that they set stays.")}
                </ConfirmButton>
              </div>
              {made && each === fresh && (
                <>
                  <LinkField
                    label={t("Send this link to {name} alone", { name: named(each.name) })}
                    url={inFull(inApp(made.link))}
                  />
                  <LocalOnlyHint />
                </>
              )}
            </li>
          ))}
        </ul>
      )}
      <details open={startsOpen || undefined}>
        <summary>{t("Let a colleague in")}</summary>
        <Form submit={t("Make their link")} tone="" onSubmit={invite}>
          <TextField
            label={t("Your colleague")}
            hint={t(
              "They can teach this class, set homework, change its roster and see all that you see of it. They get none of your other classes, and cannot delete this one or let anyone in.",
            )}
            required
            {...draft.field("name")}
          />
        </Form>
      </details>
    </section>
  );
}
