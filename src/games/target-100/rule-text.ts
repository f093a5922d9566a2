import { plainDigits } from "../../core/digits.ts";
import { at, range } from "../../core/lists.ts";
import { commas, message, type Words } from "../../core/message.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { excerpt } from "../notation.ts";
import { parseAmount } from "../rule-text.ts";
import type { HouseRules } from "./house-rules.ts";
import { MAX_FACES } from "./rule-limits.ts";

function plain(text: string): string {
  return plainDigits(text).toLowerCase().trim();
}

function all<Value>(results: readonly Result<Value>[]): Result<Value[]> {
  return results.find((result) => !result.ok) ?? ok(results.flatMap((result) => (result.ok ? [result.value] : [])));
}

export function parseMultipliers(typed: string): Result<number[]> {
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

export function parseFaces(typed: string): Result<number[]> {
  const parts = plain(typed)
    .replace(/^1?[dwдк](?=\d+$)/, "1-")
    .replace(/\s*(?:[-–—]|\.\.|to)\s*/g, "-")
    .split(/[\s,;]+/)
    .filter(Boolean);
  const spans = all(
    parts.map((part): Result<number[]> => {
      const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
      const count = Number(last) - Number(first) + 1;
      if (!(count >= 1)) return fail("bad-rules", message("rules.no-face", { text: excerpt(part) }));
      return ok(range(Math.min(count, MAX_FACES + 1)).map((step) => Number(first) + step));
    }),
  );
  return spans.ok ? ok(spans.value.flat()) : spans;
}

function isRun(faces: readonly number[]): boolean {
  return faces.every((face, side) => face === at(faces, 0) + side);
}

export function writeFaces(faces: readonly number[]): string {
  return isRun(faces) ? `${faces[0]}-${faces.at(-1)}` : faces.join();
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
