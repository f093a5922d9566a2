import { useDraft } from "./use-draft.ts";

interface InputProps {
  readonly value: string;
  onInput(event: { currentTarget: HTMLInputElement }): void;
}

export interface FormDraft<Values> {
  readonly values: Values;
  /** The fields that have been touched. */
  readonly changed: Partial<Values>;
  /** From the first `change` until `clear`. */
  readonly isBegun: boolean;
  change(changes: Partial<Values>): void;
  clear(): void;
  /** What ties a text or date field to it. */
  field(name: keyof Values): InputProps;
}

/** A draft of several fields. Those that nobody has touched follow `defaults`, so they do not go stale. */
export function useFormDraft<Values extends object>(key: string, defaults: Values): FormDraft<Values> {
  const [text, setText] = useDraft(key);
  const changed: Partial<Values> = JSON.parse(text || "{}");
  const values = { ...defaults, ...changed };
  const change = (changes: object): void => setText(JSON.stringify({ ...changed, ...changes }));
  return {
    values,
    changed,
    isBegun: text !== "",
    change,
    clear: () => setText(""),
    field: (name) => ({
      value: String(values[name]),
      onInput: (event) => change({ [name]: event.currentTarget.value }),
    }),
  };
}
