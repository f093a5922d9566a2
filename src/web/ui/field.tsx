import { cloneElement, type VNode } from "preact";
import { useId } from "preact/hooks";

export interface FieldProps {
  readonly label: string;
  readonly hint?: string | VNode | undefined;
  readonly children: VNode;
}

export function Field({ label, hint, children }: FieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {cloneElement(children, { id, "aria-describedby": hint && `${id}-hint` })}
      {hint && (
        <small id={`${id}-hint`} class="soft">
          {hint}
        </small>
      )}
    </div>
  );
}

export type Option = readonly [value: string | number, text: string];

interface SelectProps extends Omit<FieldProps, "children"> {
  readonly options: readonly Option[];
  /** Either a name, for a form to read, or `value` and `onChange`. */
  readonly name?: string;
  readonly value?: string | number;
  onChange?(value: string): void;
}

export function SelectField({ label, hint, options, onChange, ...select }: SelectProps): VNode {
  return (
    <Field label={label} hint={hint}>
      <select {...select} onChange={(event) => onChange?.(event.currentTarget.value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}
