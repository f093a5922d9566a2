import { LRUCache } from "lru-cache";
import { useLayoutEffect, useState } from "preact/hooks";
import { route } from "./router.ts";

/** What one entry in the browser's history showed when it was left. */
interface Place {
  readonly id: string;
  readonly kept: Map<string, { readonly visit: number; readonly value: unknown }>;
  scroll: number;
  /** Which of the page's links was followed. */
  link: number;
}

const places = new LRUCache<string, Place>({
  max: 20,
  memoMethod: (id) => ({ id, kept: new Map(), scroll: 0, link: -1 }),
});

function currentPlace(): Place {
  const id: string = history.state?.place ?? String(Math.random());
  if (history.state?.place !== id) history.replaceState({ ...history.state, place: id }, "");
  return places.memo(id);
}

function links(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("main a")];
}

/** State that Back and Forward bring back, along with the scroll and the focus. `name` is unique within a page. */
export function useKept<Value>(name: string, initial: Value): [Value, (change: (old: Value) => Value) => void] {
  const [{ place, visit, back }] = useState(() => {
    const arrival = { place: currentPlace(), visit: route.peek().visit };
    const kept = arrival.place.kept.get(name);
    // Mounted again within one visit, a part is meant to start afresh.
    return { ...arrival, back: kept?.visit === arrival.visit ? undefined : kept };
  });
  const [value, change] = useState(back ? (back.value as Value) : initial);
  useLayoutEffect(() => void place.kept.set(name, { visit, value }), [value]);
  useLayoutEffect(() => {
    if (back) {
      scrollTo(0, place.scroll);
      links()[place.link]?.focus({ preventScroll: true });
    }
    function note({ type, target }: Event): void {
      if (history.state?.place !== place.id || route.peek().visit !== visit) return;
      place.scroll = scrollY;
      if (type === "click") place.link = links().findIndex((link) => link.contains(target as Node));
    }
    const listening = new AbortController();
    for (const type of ["scroll", "click"]) addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return [value, change];
}
