import { signal } from "@preact/signals";
import type { VNode } from "preact";

const spoken = signal<readonly { id: number; text: string }[]>([]);

/** Speaks through a screen reader. Each sentence is a new node, so a repeat is heard too. */
export function announce(text: string): void {
  const before = spoken.peek();
  spoken.value = [...before.slice(-3), { id: (before.at(-1)?.id ?? 0) + 1, text }];
}

export function Announcer(): VNode {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label="Commentary">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
