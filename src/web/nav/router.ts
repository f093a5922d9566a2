import { signal } from "@preact/signals";
import { here, isInApp } from "./addresses.ts";
import { pause } from "./pace.ts";

/** Its width, in pixels. */
const FINGER = 30;

/** The page's address. `visit` counts arrivals, so that rewriting the address in place remounts nothing. */
export const route = signal({ url: here(), visit: 0, byLink: false });

export interface PageProps {
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
}

function arrive(byLink: boolean): void {
  route.value = { url: here(), visit: route.value.visit + 1, byLink };
}

export function go(path: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  arrive(true);
  scrollTo(0, 0);
}

/** Keeps the address in step with a page's state, without leaving the page. */
export function rewrite(path: string, state: unknown = history.state): void {
  try {
    history.replaceState(state, "", path);
  } catch {
    // Safari refuses a quick run of these, as from typing, and that must not bring the page down.
    return;
  }
  route.value = { ...route.value, url: here() };
}

export function startRouter(): void {
  addEventListener("popstate", () => arrive(false));
  let followed: MouseEvent | undefined;
  // The second half of a double tap on a link would land on the page that it led to.
  function dropSecondTap(event: MouseEvent): void {
    if (!followed || event.timeStamp - followed.timeStamp > pause("doubleTap")) return;
    if (event.detail === 0 || Math.hypot(event.x - followed.x, event.y - followed.y) > FINGER) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", dropSecondTap, { capture: true });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || !isInApp(link) || link.target || link.hasAttribute("download")) return;
    if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    followed = event;
    go(link.href);
  });
}
