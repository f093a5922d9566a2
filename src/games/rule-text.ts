// House rules to and from text.
import { numbersMeant } from "../core/digits.ts";
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import type { Game } from "./game.ts";
import { excerpt } from "./notation.ts";
import type { RuleField, RuleText } from "./rule-book.ts";

const MAX_LENGTH = 200;

/** A number with a decimal point or a decimal comma. */
export function parseAmount(typed: string): Result<number> {
  const [amount, other] = numbersMeant(typed);
  const text = excerpt(typed.replace(/\p{Cf}/gu, "").trim());
  if (amount === undefined) return fail("bad-rules", message("rules.no-number", { text }));
  return other === undefined ? ok(amount) : fail("bad-rules", message("rules.thousands", { text, amount }));
}

/** Whether the value is in range is for `checkRules` to say. */
export function readRule<Value>(field: RuleField<Value>, typed: string): Result<Value, "bad-rules"> {
  const read =
    typed.length > MAX_LENGTH ? fail("bad-rules", message("rules.too-long", { max: MAX_LENGTH })) : field.read(typed);
  return read.ok ? read : fail("bad-rules", message("rules.fault", { rule: field.label, why: read.error.why }));
}

/** Only what differs from the standard game, for a short link. */
export function ruleChanges({ houseRules, choice }: Game): RuleText {
  const changes = Object.entries(houseRules?.fields ?? {}).flatMap(([name, field]) => {
    const value = choice.rules?.[name];
    return value === undefined || `${value}` === `${houseRules?.standard[name]}` ? [] : [[name, field.write(value)]];
  });
  return Object.fromEntries(changes);
}
