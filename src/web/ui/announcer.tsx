import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

const spoken = signal<readonly { id: number; text: string }[]>([]);

/** Speaks through a screen reader. Each sentence is a new node, so a repeat is heard too. */
export function announce(text: string): void {
  const before = spoken.peek();
  spoken.value = [...before.slice(-3), { id: (before.at(-1)?.id ?? 0) + 1, text }];
}

/** An open dialog silences the page behind it, so each dialog has an announcer of its own. */
export function Announcer({ inDialog = false }: { inDialog?: boolean }): VNode {
  const [first] = useState(spoken.peek().at(-1)?.id ?? 0);
  return (
    <div class="unseen" role={inDialog ? undefined : "log"} aria-live="polite">
      {spoken.value
        .filter(({ id }) => id > first)
        .map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
    </div>
  );
}
