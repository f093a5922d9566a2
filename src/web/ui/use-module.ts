import type { CataloguePart } from "../../words/parts.ts";
import { msg, withWords } from "./language.tsx";
import { useAsked } from "./use-asked.ts";

export const PAGE_MISSING = msg("This page could not be shown. Check your connection.");

/** Code that loads when it is first needed. `load` must be the same function at every render. */
export function useModule<Value>(
  load: (() => Promise<Value>) | undefined,
  words?: CataloguePart,
): {
  value: Value | undefined;
  failed: boolean;
} {
  const { answer, error } = useAsked(load ?? null, async () => load && withWords(load(), words));
  return { value: answer, failed: error !== undefined };
}
