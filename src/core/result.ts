import { message, type Words } from "./message.ts";

/** A broken rule or unreadable input. Only a bug throws. */
interface Fault<Code extends string = string> {
  readonly code: Code;
  readonly why: Words;
}

export type Result<Value, Code extends string = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Fault<Code> };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

/** A code with only one thing to say is also the id of its message. */
export function fail<Code extends string>(code: Code, why: Words = message(code)): Result<never, Code> {
  return { ok: false, error: { code, why } };
}

/** For a result that can only fail through a bug, such as replaying moves that were already accepted. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}
