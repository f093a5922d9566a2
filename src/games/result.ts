/** A broken rule or unreadable input. Only a bug throws. */
export interface Fault<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

export type Result<Value, Code extends string = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Fault<Code> };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<Code extends string>(code: Code, message: string): Result<never, Code> {
  return { ok: false, error: { code, message } };
}

/** For a result that can only fail through a bug, such as replaying moves that were already accepted. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result.value;
}
