import type { VNode } from "preact";

/** Dice such as 3d6+2, which are written alike in every language. */
export function DiceNotation({ dice }: { dice: string }): VNode {
  return (
    <span dir="ltr" translate={false}>
      {dice}
    </span>
  );
}
