// How a game declares its house rules. Links, forms, flags, schemas and saves all follow from the declaration.
import type { Words } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";

type RuleValue = number | readonly number[];

/** House rules by name. The name is also the JSON field, the link parameter and the flag. */
export type Rules = Readonly<Record<string, RuleValue>>;

/** House rules as they stand in a link, a form or a command's flags. */
export type RuleText = Readonly<Record<string, string | undefined>>;

export interface RuleField<Value = RuleValue> {
  /** A list holds numbers, and is kept in rising order. */
  readonly kind: "number" | "list";
  readonly label: Words;
  read(typed: string): Result<Value>;
  write(value: Value): string;
  /** For a form, where that differs from a link. */
  show?(value: Value): string;
  /** Why the value is out of range, or null. */
  fault(value: Value): Words | null;
}

export interface RuleBook<R extends Rules = Rules> {
  /** A saved game's key holds the values in this order. */
  readonly fields: { readonly [Name in keyof R]: RuleField<R[Name]> };
  readonly standard: R;
  readonly presets: readonly { readonly name: Words; readonly rules: R }[];
  /** Why rules that are each in range cannot be played together, or null. */
  fault?(rules: R): Words | null;
  /** In a few words, for a list of tables. */
  describe(rules: R): Words;
}

/** Complete rules in their one written form. Whatever is left out is as in the standard game. */
export function checkRules<R extends Rules>(book: RuleBook<R>, wanted: Partial<R>): Result<R, "bad-rules"> {
  const complete: Record<string, RuleValue> = {};
  for (const [name, field] of Object.entries<RuleField>(book.fields)) {
    const given = wanted[name] ?? book.standard[name];
    const value = field.kind === "list" ? Array.from(given as number[]).sort((a, b) => a - b) : (given as number);
    const fault = field.fault(value);
    if (fault) return fail("bad-rules", fault);
    complete[name] = value;
  }
  if (isSameRules(complete, book.standard)) return ok(book.standard);
  const fault = book.fault?.(complete as R);
  return fault ? fail("bad-rules", fault) : ok(complete as R);
}

export function isSameRules(one: Rules, other: Rules): boolean {
  return Object.keys(one).every((name) => `${one[name]}` === `${other[name]}`);
}
