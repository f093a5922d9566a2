import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { MAX_REASON_LENGTH } from "../../people/text.ts";
import { announce } from "../ui/announcer.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type Fields, TextField } from "../ui/form.tsx";
import { t } from "../ui/language.tsx";
import { site } from "../ui/site.ts";
import { DraftForm } from "./draft-form.tsx";

interface Props {
  readonly label: string;
  /** Tells it from others of its label on the page, so that each keeps its own draft. */
  readonly about?: string;
  /** What the act does, and any fields that it needs besides its reason. */
  readonly children?: ComponentChildren;
  onAct(reason: string, fields: Fields): Promise<unknown>;
}

/** A button for a GM's act, which asks for the reason that every act needs. */
export function ActButton({ label, about = location.pathname, children, onAct }: Props): VNode {
  const [open, setOpen] = useState(false);
  async function act(fields: Fields): Promise<void> {
    await onAct(fields.reason ?? "", fields);
    announce(t("{act}: done.", { act: label }));
    setOpen(false);
  }
  return (
    <>
      <Button look="slim" label={label} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <DraftForm about={`${about} ${label}`} submit={t("Confirm")} onSubmit={act}>
            {children}
            <TextField
              label={t("Reason")}
              hint={site.value.kind === "school" ? t("It goes in the GMs' log.") : t("It goes in the public log.")}
              name="reason"
              required
              maxLength={MAX_REASON_LENGTH}
            />
          </DraftForm>
        </Dialog>
      )}
    </>
  );
}
