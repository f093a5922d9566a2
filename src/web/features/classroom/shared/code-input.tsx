import "./names.css";
import type { InputHTMLAttributes, VNode } from "preact";

export function CodeInput(props: InputHTMLAttributes): VNode {
  return (
    <input
      {...props}
      class="class-code"
      dir="ltr"
      required
      autoComplete="off"
      autoCapitalize="characters"
      autoCorrect="off"
      spellcheck={false}
    />
  );
}
