import type { Result } from "../core/result.ts";
import { parseLine } from "./text.ts";

const MAX_NAME_LENGTH = 40;

export function parseName(text: string): Result<string, "bad-text"> {
  return parseLine(text, "name", MAX_NAME_LENGTH);
}
