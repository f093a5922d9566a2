import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { t } from "../ui/language.tsx";

/** All that is not the game itself waits behind this one button. */
export function Menu({ title, children }: { title: string; children(close: () => void): ComponentChildren }): VNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class="button slim" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="menu" /> <span class="menu-name">{t("Menu")}</span>
      </button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
