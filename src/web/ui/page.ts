import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export type Mood = "paper" | "ember";

const title = signal("");

/** The tables at which it is this player's turn. */
export const turnsWaiting = signal<readonly string[]>([]);

effect(() => {
  const parts = [turnsWaiting.value.length > 0 && "Your turn", title.value, "Brink"];
  if (title.value) document.title = parts.filter(Boolean).join(" · ");
});

export function usePage(name: string, mood: Mood = "paper"): void {
  useLayoutEffect(() => {
    title.value = name;
    document.documentElement.dataset.mood = mood;
  }, [name, mood]);
}
