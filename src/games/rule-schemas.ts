// House rules as JSON, for the API and for records. Ranges are left to `checkRules`, which says why in words.
import * as z from "zod/mini";
import { GAMES } from "./registry.ts";
import type { RuleBook, RuleField, Rules } from "./rule-book.ts";

type Shape<R extends Rules> = { [Name in keyof R]: z.ZodMiniType<R[Name], R[Name]> };

const KINDS = { number: z.number(), list: z.readonly(z.array(z.number())) };

export function shapeOf<R extends Rules>({ fields }: RuleBook<R>): Shape<R> {
  const entries = Object.entries<RuleField>(fields).map(([name, { kind }]) => [name, KINDS[kind]]);
  return Object.fromEntries(entries);
}

const SHAPES = GAMES.flatMap(({ houseRules }) => (houseRules ? [shapeOf(houseRules)] : []));

/** The fields of all games together. `findGame` refuses those of another game than the one that is asked for. */
export const EVERY_RULE: Shape<Rules> = Object.assign({}, ...SHAPES);

/** The whole rules of any one game. */
export function anyRules(object: (shape: Shape<Rules>) => z.ZodMiniType<Rules, Rules>): z.ZodMiniType<Rules, Rules> {
  return SHAPES.map((shape) => object(shape)).reduce((others, one) => z.union([others, one]));
}
