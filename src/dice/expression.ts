import { sum } from "../games/lists.ts";
import { excerpt } from "../games/notation.ts";
import { fail, ok, type Result } from "../games/result.ts";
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

const EXAMPLES = "Write dice like d11, 3d6+2, 4d6kh3 or d%.";

export function parseExpression(text: string): Parsed<Expression> {
  if (text.length > MAX_LENGTH) return fail("bad-dice", `Dice can be at most ${MAX_LENGTH} characters long.`);
  const spaced = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[−–—]/g, "-");
  // Closing the gap in "d6 2" would silently make a d62.
  if (/[\d%]\s+\d/.test(spaced)) return fail("bad-dice", "Two numbers have only a space between them. Is a + missing?");
  const terms: DiceTerm[] = [];
  let modifier = 0;
  for (const part of spaced.replace(/\s/g, "").split(/(?=[+-])/)) {
    if (/^[+-]?\d+$/.test(part)) {
      modifier += Number(part);
      if (Math.abs(modifier) > MAX_MODIFIER) return fail("bad-dice", "At most a million can be added or taken away.");
      continue;
    }
    const term = parseTerm(part);
    if (!term.ok) return term;
    terms.push(term.value);
  }
  if (terms.length === 0) return fail("bad-dice", `There is no die to roll. ${EXAMPLES}`);
  if (sum(terms.map(({ count }) => count)) > MAX_DICE) return fail("bad-dice", `A roll has at most ${MAX_DICE} dice.`);
  return ok({ terms, modifier });
}

function parseTerm(part: string): Parsed<DiceTerm> {
  const match = /^([+-]?)(\d*)d(\d+|%)(?:k([hl]?)(\d*))?$/.exec(part);
  if (!match) return fail("bad-dice", part ? `"${excerpt(part)}" is not understood. ${EXAMPLES}` : EXAMPLES);
  const [, sign, typedCount, typedSides, which, kept] = match;
  const count = Number(typedCount || 1);
  const sides = typedSides === "%" ? 100 : Number(typedSides);
  if (count < 1 || count > MAX_DICE) return fail("bad-dice", `A roll has from 1 to ${MAX_DICE} dice.`);
  if (sides < 1 || sides > MAX_SIDES) return fail("bad-dice", "A die has from 1 to a million sides.");
  const term: DiceTerm = { sign: sign === "-" ? -1 : 1, count, sides };
  if (which === undefined) return ok(term);
  const keep = Number(kept || 1);
  if (keep < 1 || keep > count) return fail("bad-dice", `Of ${count} dice, from 1 to ${count} can be kept.`);
  if (which === "h" || which === "l") return ok({ ...term, keep: { which, count: keep } });
  const dice = makeTerm(term);
  return fail("bad-dice", `Keep the highest or the lowest? Write ${dice}kh${keep} or ${dice}kl${keep}.`);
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
    const bestFirst = dice.toSorted((a, b) => (term.keep?.which === "l" ? a.face - b.face : b.face - a.face));
    for (const die of bestFirst.slice(term.keep?.count ?? term.count)) die.kept = false;
    return { ...term, dice };
  });
  const worth = ({ sign, dice }: RolledTerm): number => sign * sum(dice.map(({ face, kept }) => (kept ? face : 0)));
  return { terms: rolled, total: sum(rolled.map(worth)) + modifier };
}
