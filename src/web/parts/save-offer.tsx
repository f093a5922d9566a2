import { effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import { changeDevice, type Person, personOf, player } from "../device/device.ts";
import { worthOf } from "../device/feats.ts";
import { to } from "../nav/addresses.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/language.tsx";
import { recall, remember } from "../ui/storage.ts";

/** The browser has promised not to erase this site's storage by itself. */
export const persisted = signal(recall("persisted") === true);

/** Asks for that promise whenever something has just been earned. Firefox asks its user, who then knows what for. */
export function askToPersist(): void {
  let before: Person | undefined;
  effect(() => {
    const now = player.value;
    if (before?.id === now.id && worthOf(now) > worthOf(before))
      navigator.storage?.persist?.().then((granted) => {
        persisted.value = granted;
        remember("persisted", granted);
      }, String);
    before = now;
  });
}

/** The offer comes again when there is more to lose. */
export function noteSaved(id: string): void {
  changeDevice((draft) => {
    const person = personOf(draft, id);
    if (person) person.saved = worthOf(person);
  });
}

export function SaveOffer(): VNode | null {
  const { id, saved = 0 } = player.value;
  return persisted.value || worthOf(player.value) <= saved ? null : (
    <div class="notice row spread save-offer">
      {t("This browser may forget your badges.")}
      <span class="row">
        <a href={`${to("progress")}?save`}>{t("Keep a copy")}</a>
        <Button look="slim" label={t("Not now")} onClick={() => noteSaved(id)} />
      </span>
    </div>
  );
}
