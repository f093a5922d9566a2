import { plainDigits } from "../core/digits.ts";
import { message, type Named, type Values } from "../core/message.ts";
import { fail, type Result } from "../core/result.ts";
import { excerpt } from "../games/notation.ts";

export type Parsed<Value> = Result<Value, "bad-dice">;

export function refuse(id: string, values?: Values): Parsed<never> {
  return fail("bad-dice", message(id, values));
}

export function isRefusal(read: Parsed<unknown>, ...ids: string[]): boolean {
  return !read.ok && typeof read.error.why === "object" && "id" in read.error.why && ids.includes(read.error.why.id);
}

/** German writes W for a die, and Russian д or к. */
export function plainDice(text: string): string {
  return plainDigits(text)
    .toLowerCase()
    .replace(/[‐‑‒–—]/g, "-")
    .replace(/[wдк]/g, "d")
    .replaceAll("×", "*")
    .replaceAll("≥", ">=")
    .replaceAll("≤", "<=");
}

export function compactDice(text: string): string {
  return plainDice(text).replace(/\s/g, "");
}

/** Only numbered dice and numbers, added or taken away, with keeps and drops. */
export function isSimpleSum(text: string): boolean {
  return /^[\d+\-%dkhl]*$/.test(compactDice(text));
}

export function quotable(typed: string): Named {
  return excerpt(typed.replace(/\p{Cf}/gu, "").trim());
}

/** Its path may hold any word or sign, a # and brackets of its own. It ends where markup closes. */
export const WEB_LINK =
  /<?(?:https?:\/\/|\bwww\.|\b(?:[\w-]{1,63}\.){1,4}(?:com|org|net)\/)(?:\([^\s()]*\)|[^\s\])>"])*>?/gi;

/** In English, French and Spanish, once º is an o. But 9a is "9-again" in World of Darkness. */
export const ORDINAL =
  /\b(?![89]a|10a)(?:\d+\.?(?:st|nde?|rd|th|i?[eè](?:r|re|me)?|re|[dnrtv]?[oa])|7m[oa])(?![\p{L}\p{N}])/u;

/** The letters of any option that is read, longest first. */
export const OPTION_NAME = "[kdp][hl]|r[or]|i[er]|xo|cs|[dkrxetf]";
