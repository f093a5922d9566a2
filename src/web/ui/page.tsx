import { effect, signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "./language.tsx";
import { site } from "./site.ts";
import { wanted } from "./wanted.ts";

export type Mood = "paper" | "ember";

const tabTitle = signal("");

effect(() => {
  const { turns, offers, calls } = wanted.value;
  const parts = [
    turns.length > 0 && t("Your turn"),
    calls > 0 && t("GM called"),
    offers.length > 0 && t("A seat for you"),
    tabTitle.value,
    site.value.name ?? "Brink",
  ];
  if (tabTitle.value) document.title = parts.filter(Boolean).join(" · ");
});

export function usePage(name: string, mood: Mood = "paper"): void {
  useLayoutEffect(() => {
    tabTitle.value = name;
    document.documentElement.dataset.mood = mood;
  }, [name, mood]);
}

/** A page whose heading is also its tab's title. */
export function Page(props: { title: string; mood?: Mood; narrow?: boolean; children: ComponentChildren }): VNode {
  usePage(props.title, props.mood);
  return (
    <div class={props.narrow ? "page narrow" : "page"}>
      <h1>{props.title}</h1>
      {props.children}
    </div>
  );
}
