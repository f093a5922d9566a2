import { ok, type Result } from "../core/result.ts";
import { foldText, MAX_LABEL_LENGTH, parseLine } from "./text.ts";

/** A roll's label, from the words after its dice and from its own field. Where both say something, both are kept. */
export function parseLabel(words: string, field = ""): Result<string | undefined, "bad-text"> {
  const parts = foldText(words) === foldText(field) ? [field] : [words, field];
  const text = parts.filter((part) => part.trim()).join(": ");
  return text ? parseLine(text, "label", MAX_LABEL_LENGTH) : ok(undefined);
}
