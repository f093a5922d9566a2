import { plainDigits } from "../core/digits.ts";
import { sum } from "../core/lists.ts";
import { message, type Named } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { excerpt } from "../games/notation.ts";
import { faces } from "./faces.ts";

const MAX_DICE = 100;
const MAX_SIDES = 1_000_000;
const MAX_MODIFIER = 1_000_000;
const MAX_LENGTH = 200;

export interface DiceTerm {
  readonly sign: 1 | -1;
  readonly count: number;
  readonly sides: number;
  readonly keep?: { readonly which: "h" | "l"; readonly count: number };
}

/** Such as 2d8+1d4-1. */
export interface Expression {
  readonly terms: readonly DiceTerm[];
  readonly modifier: number;
}

export interface RolledTerm extends DiceTerm {
  readonly dice: readonly { readonly face: number; readonly kept: boolean }[];
}

type Parsed<Value> = Result<Value, "bad-dice">;

const SIGN = "+＋﹢\\-－﹣−‐‑‒–—";

/** A term or a number, with the signs before it. */
const PART = new RegExp(`[${SIGN}\\s\\p{Cf}]*[^${SIGN}]+|[${SIGN}]+`, "gu");

/** German writes W for a die, and Russian д or к. */
export function plainDice(text: string): string {
  return plainDigits(text)
    .toLowerCase()
    .replace(/[‐‑‒–—]/g, "-")
    .replace(/[wдк]/g, "d");
}

export function quotable(typed: string): Named {
  return excerpt(typed.replace(/\p{Cf}/gu, "").trim());
}

/** Dice and nothing else, as a record holds them. */
export function parseExpression(text: string): Parsed<Expression> {
  if (text.length > MAX_LENGTH) return fail("bad-dice", message("dice.too-long", { max: MAX_LENGTH }));
  // Closing the gap in "d6 2" would silently make a d62.
  if (/[\d%]\s+\d/.test(plainDice(text))) return fail("bad-dice", message("dice.gap"));
  const terms: DiceTerm[] = [];
  let modifier = 0;
  for (const typed of text.trim().match(PART) ?? []) {
    // A sheet that fills in a negative modifier gives two signs, as in d20+-5.
    const [, signs = "", part = ""] = /^([+-]{0,2})(.*)$/.exec(plainDice(typed).replace(/\s/g, "")) ?? [];
    const sign = signs.replaceAll("+", "") === "-" ? -1 : 1;
    if (/^\d+$/.test(part)) {
      modifier += sign * Number(part);
      if (Math.abs(modifier) > MAX_MODIFIER) return fail("bad-dice", message("dice.modifier"));
      continue;
    }
    const term = parseTerm(sign, part, typed);
    if (!term.ok) return term;
    terms.push(term.value);
  }
  if (terms.length === 0) return fail("bad-dice", message("dice.none"));
  if (sum(terms.map(({ count }) => count)) > MAX_DICE)
    return fail("bad-dice", message("dice.too-many", { max: MAX_DICE }));
  return ok({ terms, modifier });
}

function parseTerm(sign: 1 | -1, part: string, typed: string): Parsed<DiceTerm> {
  const match = /^(\d*)d(\d+|%)(?:(k[hl]?|d[hl])(\d*))?$/.exec(part);
  if (!match) return fail("bad-dice", message("dice.unreadable", { typed: quotable(typed) }));
  const [, typedCount, typedSides, option, howMany] = match;
  const count = Number(typedCount || 1);
  const sides = typedSides === "%" ? 100 : Number(typedSides);
  if (count < 1 || count > MAX_DICE) return fail("bad-dice", message("dice.count", { max: MAX_DICE }));
  if (sides < 1 || sides > MAX_SIDES) return fail("bad-dice", message("dice.sides"));
  const term: DiceTerm = { sign, count, sides };
  return option ? withKeep(term, option, Number(howMany || 1)) : ok(term);
}

/** Dropping the lowest is keeping the highest, which is the one form that records hold. */
function withKeep(term: DiceTerm, option: string, howMany: number): Parsed<DiceTerm> {
  const { count } = term;
  if (option.startsWith("d")) {
    if (howMany < 1 || howMany >= count) return fail("bad-dice", message("dice.drop"));
    return ok({ ...term, keep: { which: option === "dl" ? "h" : "l", count: count - howMany } });
  }
  if (howMany < 1 || howMany > count) return fail("bad-dice", message("dice.keep", { count }));
  if (option !== "k") return ok({ ...term, keep: { which: option === "kh" ? "h" : "l", count: howMany } });
  const dice = makeTerm(term);
  return fail(
    "bad-dice",
    message("dice.keep-which", { highest: `${dice}kh${howMany}`, lowest: `${dice}kl${howMany}` }),
  );
}

export function makeTerm({ count, sides, keep }: DiceTerm): string {
  return `${count === 1 ? "" : count}d${sides}${keep ? `k${keep.which}${keep.count}` : ""}`;
}

export function makeExpression({ terms, modifier }: Expression): string {
  const dice = terms.map((term) => `${term.sign < 0 ? "-" : "+"}${makeTerm(term)}`).join("");
  return `${dice}${modifier > 0 ? "+" : ""}${modifier || ""}`.replace(/^\+/, "");
}

/** Later terms add their place to the salt. With one stream for all, a d4 would follow from the d8 before it. */
function termSalts(salt: string, index: number): string[] {
  return index === 0 ? [salt] : [salt, String(index)];
}

export function rollExpression(
  { terms, modifier }: Expression,
  secret: string,
  salt: string,
): { terms: RolledTerm[]; total: number } {
  const rolled = terms.map((term, index): RolledTerm => {
    const dice = faces(secret, termSalts(salt, index), term.sides, term.count).map((face) => ({ face, kept: true }));
    const bestFirst = [...dice].sort((a, b) => (term.keep?.which === "l" ? a.face - b.face : b.face - a.face));
    for (const die of bestFirst.slice(term.keep?.count ?? term.count)) die.kept = false;
    return { ...term, dice };
  });
  const worth = ({ sign, dice }: RolledTerm): number => sign * sum(dice.map(({ face, kept }) => (kept ? face : 0)));
  return { terms: rolled, total: sum(rolled.map(worth)) + modifier };
}
