import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

import { t } from "./language.tsx";
import { site } from "./site.ts";
import { wanted } from "./wanted.ts";

export type Mood = "paper" | "ember";

const title = signal("");

effect(() => {
  const { turns, offers, calls } = wanted.value;
  const parts = [
    turns.length > 0 && t("Your turn"),
    calls > 0 && t("GM called"),
    offers.length > 0 && t("A seat for you"),
    title.value,
    site.value.name ?? "Brink",
  ];
  if (title.value) document.title = parts.filter(Boolean).join(" · ");
});

export function usePage(name: string, mood: Mood = "paper"): void {
  useLayoutEffect(() => {
    title.value = name;
    document.documentElement.dataset.mood = mood;
  }, [name, mood]);
}
