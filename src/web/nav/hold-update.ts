// What a reload would lose. An out-of-date tab waits until there is nothing.
import { useLayoutEffect } from "preact/hooks";

const holders = new Set<unknown>();
const edited = new Set<Field>();

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export function holdUpdate(holder: unknown, holds: boolean): void {
  if (holds) holders.add(holder);
  else holders.delete(holder);
}

/** For what a page has only in memory. Dialogs, and fields that have been typed in, need none. */
export function useHoldUpdate(holds: boolean): void {
  useLayoutEffect(() => {
    const holder = Symbol();
    holdUpdate(holder, holds);
    return () => holdUpdate(holder, false);
  }, [holds]);
}

/** A field marked `data-kept` outlasts a reload, or has a hold of its own. */
function isUnsent(field: Field): boolean {
  // Outside a form, a switch or a list acts at once.
  if (field instanceof HTMLSelectElement || /checkbox|radio|range/.test(field.type)) return field.form !== null;
  return field.value !== field.defaultValue && !field.dataset.kept;
}

export function noteEdit({ target }: Event): void {
  for (const field of edited) if (!field.isConnected) edited.delete(field);
  edited.add(target as Field);
}

export function isUpdateHeld(): boolean {
  const typed = [...edited].some((field) => field.isConnected && isUnsent(field));
  return typed || holders.size > 0 || document.querySelector("dialog[open]") !== null;
}
