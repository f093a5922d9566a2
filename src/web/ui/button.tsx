import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";

interface Props extends Omit<ButtonHTMLAttributes, "class" | "type" | "children"> {
  readonly label: ComponentChildren;
  /** Its classes besides `button`, such as "slim primary". */
  readonly look?: string;
}

/** A button that never submits the form around it. */
export function Button({ label, look = "", ...button }: Props): VNode {
  return (
    <button type="button" class={`button ${look}`} {...button}>
      {label}
    </button>
  );
}
