import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useHoldUpdate } from "../nav/hold-update.ts";
import { Field, type FieldProps } from "./field.tsx";
import { Alert } from "./states.tsx";

export interface Task {
  readonly busy: boolean;
  readonly error: string | null;
  run(work: () => unknown): Promise<void>;
}

/** Work that a button starts: never twice at once, and with its failure in words. */
export function useTask(): Task {
  const running = useRef(false);
  const [state, setState] = useState<Omit<Task, "run">>({ busy: false, error: null });
  useHoldUpdate(state.busy);
  async function run(work: () => unknown): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, error: null });
    let error: string | null = null;
    try {
      await work();
    } catch (failure) {
      error = failure instanceof Error ? failure.message : String(failure);
    }
    running.current = false;
    setState({ busy: false, error });
  }
  return { ...state, run };
}

export type Fields = Readonly<Record<string, string | undefined>>;

export interface FormProps {
  readonly submit: string;
  readonly tone?: "primary" | "danger" | "";
  readonly children?: ComponentChildren;
  /** More buttons, beside the one that submits. */
  readonly beside?: ComponentChildren;
  onSubmit(fields: Fields, form: HTMLFormElement): unknown;
}

/** What was typed stays in place when the answer is no. */
export function Form({ submit, tone = "primary", children, beside, onSubmit }: FormProps): VNode {
  const task = useTask();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        task.run(() => onSubmit(Object.fromEntries(new FormData(form)) as Fields, form));
      }}
    >
      {children}
      <Alert message={task.error} />
      <div class="row">
        <button
          type="submit"
          class={`button ${tone}`}
          aria-disabled={task.busy}
          // A quick answer can come between the halves of a double click.
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {submit}
        </button>
        {beside}
      </div>
    </form>
  );
}

/** A line that someone types, in any script. No browser offers what was typed there before. */
export function TextField({ label, hint, ...input }: Omit<FieldProps, "children"> & InputHTMLAttributes): VNode {
  return (
    <Field label={label} hint={hint}>
      <input autoComplete="off" dir="auto" {...input} />
    </Field>
  );
}

interface CheckProps {
  readonly label: string;
  readonly hint?: string;
  /** Either a name, for a form to read, or `checked` and `onChange`. */
  readonly name?: string;
  readonly checked?: boolean;
  onChange?(checked: boolean): void;
}

export function Check({ label, hint, onChange, ...input }: CheckProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" {...input} onChange={(event) => onChange?.(event.currentTarget.checked)} />
      <span>
        <b>{label}</b> {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
