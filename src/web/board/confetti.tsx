import type { VNode } from "preact";
import { range } from "../../core/lists.ts";

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {range(36).map((piece) => (
        <i
          key={piece}
          data-seat={piece % 4}
          style={{ insetInlineStart: `${(piece * 37) % 100}%`, animationDelay: `${((piece * 53) % 90) / 100}s` }}
        />
      ))}
    </div>
  );
}
