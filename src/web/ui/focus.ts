import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let lastFocused: Element | null = null;
addEventListener("focusin", ({ target }) => {
  lastFocused = target as Element;
});

/**
 * Buttons come and go as a game moves on. When the one with the focus goes, the first button within the returned
 * element takes it, so that a keyboard never loses its place. One marked `data-drastic` is passed over.
 */
export function useFocusCatcher<Container extends HTMLElement>(): RefObject<Container | null> {
  const container = useRef<Container>(null);
  useLayoutEffect(() => {
    if (lastFocused?.isConnected !== false || document.activeElement !== document.body) return;
    container.current?.querySelector<HTMLElement>("button:not([data-drastic])")?.focus({ preventScroll: true });
  });
  return container;
}
