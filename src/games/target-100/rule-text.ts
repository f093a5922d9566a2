import { numbersMeant, plainDigits } from "../../core/digits.ts";
import { at, counted, range } from "../../core/lists.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { excerpt } from "../notation.ts";
import { type HouseRules, STANDARD_RULES } from "./house-rules.ts";
import { MAX_FACES } from "./rule-limits.ts";

export const RULE_NAMES = ["target", "rolls", "multipliers", "faces"] as const;

/** House rules as they stand in a link, a form or a command's flags. */
export type RuleText = { readonly [Name in (typeof RULE_NAMES)[number]]?: string | undefined };

type Read<Value> = Result<Value, "bad-rules">;

const MAX_LENGTH = 200;

function plain(text: string): string {
  return plainDigits(text).toLowerCase().trim();
}

/** A number with a decimal point or a decimal comma. */
function parseAmount(typed: string): Read<number> {
  const [amount, other] = numbersMeant(typed);
  const text = excerpt(typed.replace(/\p{Cf}/gu, "").trim());
  if (amount === undefined) return fail("bad-rules", `"${text}" is not a number.`);
  return other === undefined
    ? ok(amount)
    : fail("bad-rules", `"${text}" could be thousands or decimals. Write ${amount}, or use at most two decimals.`);
}

function all<Value>(results: readonly Read<Value>[]): Read<Value[]> {
  return results.find((result) => !result.ok) ?? ok(results.flatMap((result) => (result.ok ? [result.value] : [])));
}

function parseMultipliers(typed: string): Read<number[]> {
  // No multiplier is 0, so a comma after a lone 0 can only be a decimal one.
  const text = plain(typed)
    .replace(/[x×✕*\u0445]\s*/g, "")
    .replace(/(?<![\d.])0,(?=\d)/g, "0.");
  if (text.includes(";"))
    return all(
      text
        .split(/\s*;\s*/)
        .filter(Boolean)
        .map(parseAmount),
    );
  if (/\d,\d/.test(text) && /\s/.test(text)) {
    return fail(
      "bad-rules",
      `The commas in "${excerpt(text)}" could be decimal. Separate the multipliers with semicolons.`,
    );
  }
  return all(
    text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(parseAmount),
  );
}

function parseFaces(typed: string): Read<number[]> {
  const parts = plain(typed)
    .replace(/^1?[dwдк](?=\d+$)/, "1-")
    .replace(/\s*(?:[-–—]|\.\.|to)\s*/g, "-")
    .split(/[\s,;]+/)
    .filter(Boolean);
  const spans = all(
    parts.map((part): Read<number[]> => {
      const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
      const count = Number(last) - Number(first) + 1;
      if (!(count >= 1)) return fail("bad-rules", `"${excerpt(part)}" is not a face. Write faces like 0-9 or 1,2,5.`);
      return ok(range(Math.min(count, MAX_FACES + 1)).map((step) => Number(first) + step));
    }),
  );
  return spans.ok ? ok(spans.value.flat()) : spans;
}

/** Reads what was typed. Undefined if nothing was; whether it is within the limits is for `checkRules` to say. */
export function parseRules(text: RuleText): Read<Partial<HouseRules> | undefined> {
  const parsers = { target: parseAmount, rolls: parseAmount, multipliers: parseMultipliers, faces: parseFaces };
  const entries: [string, unknown][] = [];
  for (const name of RULE_NAMES) {
    const typed = text[name];
    if (!typed?.trim()) continue;
    const read =
      typed.length > MAX_LENGTH ? fail("bad-rules", `Use at most ${MAX_LENGTH} characters.`) : parsers[name](typed);
    if (!read.ok) return fail("bad-rules", `The ${name}: ${read.error.message}`);
    entries.push([name, read.value]);
  }
  return ok(entries.length > 0 ? Object.fromEntries(entries) : undefined);
}

export function makeRuleText({ target, rolls, multipliers, faces }: HouseRules): Required<RuleText> {
  const isRun = faces.every((face, side) => face === at(faces, 0) + side);
  return {
    target: `${target}`,
    rolls: `${rolls}`,
    multipliers: multipliers.join(),
    faces: isRun ? `${faces[0]}-${faces.at(-1)}` : faces.join(),
  };
}

/** Only what differs from the standard game, for a short link. */
export function ruleChanges(rules: HouseRules = STANDARD_RULES): RuleText {
  const [own, standard] = [makeRuleText(rules), makeRuleText(STANDARD_RULES)];
  return Object.fromEntries(RULE_NAMES.filter((name) => own[name] !== standard[name]).map((name) => [name, own[name]]));
}

export function describeRules(rules: HouseRules): string {
  const { faces } = makeRuleText(rules);
  const rolls = counted(rules.rolls, "roll");
  return `${rolls} to ${rules.target}, ×${rules.multipliers.join(" or ×")}, die ${faces?.replace("-", " to ").replaceAll(",", ", ")}`;
}
