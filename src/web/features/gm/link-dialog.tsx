import type { ComponentChildren, VNode } from "preact";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../ui/language.tsx";
import { LinkField, LocalOnlyHint } from "../../ui/share.tsx";

/** A link for a teacher, which is shown only once. */
export function LinkDialog(props: { link: string; children: ComponentChildren; onClose(): void }): VNode {
  return (
    <Dialog title={t("A link for the teacher")} onClose={props.onClose}>
      <p class="wraps">{props.children}</p>
      <LinkField label={t("The teacher's link")} url={props.link} />
      <LocalOnlyHint />
    </Dialog>
  );
}
