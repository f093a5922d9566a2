import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { known } from "../../net/known.ts";
import type { Looked } from "./use-looked.ts";
import type { TableTalk } from "./use-talk.ts";

/** Someone who has scrolled this far from the end is not taken there by what is new. */
const READING_BACK_PX = 80;

/** Opens a story at its mark and then follows it, unless its reader has scrolled back. Returns the list's props. */
export function useStoryScroll(
  talk: TableTalk,
  since: Looked,
  events: { readonly shown: number; readonly all: number },
): { ref: RefObject<HTMLOListElement | null>; onScroll(): void } {
  const ref = useRef<HTMLOListElement>(null);
  const said = talk.lines.at(-1);
  const marked = useRef<Looked | null>(null);
  const heard = useRef(said?.id);
  const view = useRef({ top: 0, below: 0, isReadingBack: false }).current;

  function measure(): void {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = ref.current ?? {};
    [view.top, view.below] = [scrollTop, scrollHeight - scrollTop - clientHeight];
  }

  function onScroll(): void {
    // The page's own scrolling has been measured already.
    if (ref.current?.scrollTop === view.top) return;
    measure();
    view.isReadingBack = view.below >= READING_BACK_PX;
  }

  // Earlier lines go above without moving those in view.
  useLayoutEffect(() => {
    ref.current?.scrollTo(0, ref.current.scrollHeight - ref.current.clientHeight - view.below);
    measure();
  }, [talk.lines[0]?.id]);

  // Not sooner, since a dialog has no size until it has been shown.
  useEffect(() => {
    const isBack = marked.current !== since;
    const hasSpoken = heard.current !== said?.id && said?.player.id === known.value?.id;
    const mark = isBack ? ref.current?.querySelector<HTMLElement>(".since") : null;
    if (mark || hasSpoken) view.isReadingBack = false;
    if (!view.isReadingBack) ref.current?.scrollTo(0, mark ? mark.offsetTop - 40 : ref.current.scrollHeight);
    measure();
    heard.current = said?.id;
    // Until then, the mark may be yet to be drawn.
    if (talk.loaded && events.shown === events.all) marked.current = since;
  }, [events.shown, said?.id, talk.loaded, since]);

  return { ref, onScroll };
}
