import { numbersMeant, plainDigits } from "../../core/digits.ts";
import { at, range } from "../../core/lists.ts";
import { commas, message, type Words } from "../../core/message.ts";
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
  if (amount === undefined) return fail("bad-rules", message("rules.no-number", { text }));
  return other === undefined ? ok(amount) : fail("bad-rules", message("rules.thousands", { text, amount }));
}

function all<Value>(results: readonly Read<Value>[]): Read<Value[]> {
  return results.find((result) => !result.ok) ?? ok(results.flatMap((result) => (result.ok ? [result.value] : [])));
}

function parseMultipliers(typed: string): Read<number[]> {
  // No multiplier is 0, so a comma after a lone 0 can only be a decimal one.
  const text = plain(typed)
    .replace(/[x×✕*\u0445]\s*/g, "")
    .replace(/(^|[^\d.])0,(?=\d)/g, (_, before: string) => `${before}0.`);
  if (text.includes(";"))
    return all(
      text
        .split(/\s*;\s*/)
        .filter(Boolean)
        .map(parseAmount),
    );
  if (/\d,\d/.test(text) && /\s/.test(text)) {
    return fail("bad-rules", message("rules.commas", { text: excerpt(text) }));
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
      if (!(count >= 1)) return fail("bad-rules", message("rules.no-face", { text: excerpt(part) }));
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
      typed.length > MAX_LENGTH
        ? fail("bad-rules", message("rules.too-long", { max: MAX_LENGTH }))
        : parsers[name](typed);
    if (!read.ok) return fail("bad-rules", message("rules.fault", { rule: name, why: read.error.why }));
    entries.push([name, read.value]);
  }
  return ok(entries.length > 0 ? Object.fromEntries(entries) : undefined);
}

function isRun(faces: readonly number[]): boolean {
  return faces.every((face, side) => face === at(faces, 0) + side);
}

export function makeRuleText({ target, rolls, multipliers, faces }: HouseRules): Required<RuleText> {
  return {
    target: `${target}`,
    rolls: `${rolls}`,
    multipliers: multipliers.join(),
    faces: isRun(faces) ? `${faces[0]}-${faces.at(-1)}` : faces.join(),
  };
}

/** Only what differs from the standard game, for a short link. */
export function ruleChanges(rules: HouseRules = STANDARD_RULES): RuleText {
  const [own, standard] = [makeRuleText(rules), makeRuleText(STANDARD_RULES)];
  return Object.fromEntries(RULE_NAMES.filter((name) => own[name] !== standard[name]).map((name) => [name, own[name]]));
}

export function describeRules({ target, rolls, multipliers, faces }: HouseRules): Words {
  const choices = multipliers
    .map((by) => message("rules.times", { by }))
    .reduce((first, second) => message("rules.either", { first, second }));
  const die = isRun(faces)
    ? message("rules.run", { first: at(faces, 0), last: at(faces, faces.length - 1) })
    : commas(faces);
  return message("rules.summary", { rolls, target, choices, die });
}
