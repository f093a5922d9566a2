// Words after the dice may ask for more than was read. Taken as a label, they would hide a wrong roll.
import { plainDigits } from "../core/digits.ts";
import { ok } from "../core/result.ts";
import { OPTION_NAME, ORDINAL, type Parsed, quotable, refuse, WEB_LINK } from "./typed.ts";

/** What is only writing: an arrow, "w/", and a range, date or fraction. */
const WRITING = /-+>|[←→⇒]|\bw\/|\b(\d+)(?:[-–/]\d+)+/g;

/** One that opens the label or follows a dash. After any other sign it is a number, as in "x 10da". */
const OPENING_ORDINAL = new RegExp(String.raw`(?:^[([]?|[-–—]{1,2}\s?)${ORDINAL.source}`, "gu");

const SLIPS = [
  // They start as dice go on: 2, *2, !, >10.
  /^[([]?\s*(?:[\p{N}\p{Sm}*/!%^.,;-]|$)/u,
  // A sign before a number, or "times" after one: fire/2, stealth >=8, fire x2, fire 2x.
  /(?:[-–—+*×/÷<>≤≥]=?|\bx)\s*\d|\d[x×](?![\p{L}\d])/u,
  // More dice, with any options. Arabic joins its "and" to the next word.
  new RegExp(
    String.raw`(?:^|[^\p{L}\p{N}]|\p{Script=Arabic})(?:\d*[dwдк](?:\d+|%)|\d+df)(?:(?:${OPTION_NAME})\d*){0,5}(?![\p{L}\p{N}])`,
    "u",
  ),
  // Other rollers' options: r1, ro<2, min2, ie6.
  /^(?:(?:[a-zа-я]|r[or]|xo|i[er]|cs|[kdp][hl])\s?|mi|ma|min|max|cf)[<>=]*\p{N}|^(?:xo|ie|p[hl]|df)\b/u,
  /[\s([](?:r[or]|xo|i[er]|[kdp][hl])[<>=]*\d+\b|[([](?:[kdp][hl]|k\d+)[)\]]/,
  /(?:^(?:plus|minus|times)|\b(?:re-?roll|explode))\s+(?:the\s+)?(?:\d|ones|twos|high|low|best|worst)/,
];

const KEEPING = /\b(?:keep|drop)\s+(?:the\s+)?(?:(?:top\s|bottom\s)?\d|high|low|best|worst)/;

export function checkLabel(words: string): Parsed<string> {
  // People type ° for º, and ª would be folded into the a of "9a".
  const opened = words
    .replace(/^(\d+)°/, "$1º")
    .replaceAll("ª", "º")
    .replace(/^[-–—]\s+/, "");
  const plain = plainDigits(opened).toLowerCase().replace(WEB_LINK, "link");
  if (KEEPING.test(plain)) return refuse("dice.keeping", { typed: quotable(words) });
  const read = plain.replace(OPENING_ORDINAL, " next").replace(WRITING, "$1 and ");
  return words && SLIPS.some((slip) => slip.test(read)) ? refuse("dice.slip", { typed: quotable(words) }) : ok(words);
}
