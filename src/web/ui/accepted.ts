import type { Result } from "../../core/result.ts";
import { say } from "./language.tsx";

/** Its value, or else an error for a form to show. */
export function accepted<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Error(say(result.error.why));
}
