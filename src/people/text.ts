import { plainDigits } from "../core/digits.ts";
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";

export const MAX_REASON_LENGTH = 500;
export const MAX_LABEL_LENGTH = 200;
export const MAX_TALK_LENGTH = 280;
export const MAX_TITLE_LENGTH = 60;
export const MAX_SHEET_LENGTH = 500_000;

const EMOJI_PART = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}\uFE0F]`;
const JOINING_LETTER = String.raw`(?!\p{DI})[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]`;
const MARK = String.raw`(?:(?!\p{DI})\p{M})`;
const VIRAMA = String.raw`[\u094D\u09CD\u0A4D\u0ACD\u0B4D\u0BCD\u0C4D\u0CCD\u0D4D\u0DCA]`;

/**
 * Invisible characters with a visible job: inside emoji, and where they choose a letter's shape. Each is what must come
 * before it, then itself with what must follow. They are two patterns because Safari 15 has no lookbehind.
 */
const USEFUL = [
  [EMOJI_PART, String.raw`\u200D\p{Extended_Pictographic}`],
  [String.raw`\p{Emoji}`, String.raw`\uFE0F`],
  [String.raw`\p{Extended_Pictographic}`, String.raw`\uFE0E`],
  [String.raw`${JOINING_LETTER}\p{M}{0,3}`, String.raw`[\u200C\u200D](?:${JOINING_LETTER}|${MARK})`],
  [VIRAMA, String.raw`[\u200C\u200D]`],
  [String.raw`\p{sc=Arabic}`, String.raw`\u200D`],
  [String.raw`\p{Ideographic}`, String.raw`[\uFE00-\uFE02\u{E0100}-\u{E01EF}]`],
  [String.raw`[\p{sc=Myanmar}\p{sc=Phags_Pa}]`, String.raw`\uFE00`],
  [String.raw`(?=\p{L})\p{sc=Mongolian}`, String.raw`[\u180B-\u180F]`],
].map(([before, from]) => ({ before: new RegExp(`${before}$`, "u"), from: new RegExp(`^${from}`, "u") }));

/** How far those patterns look: four characters of two code units. */
const REACH = 8;
const FLAG_OR_INVISIBLE = /(\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F})|\p{DI}|[\uFFF9-\uFFFC]/gu;

function withoutInvisible(text: string): string {
  return text.replace(FLAG_OR_INVISIBLE, (found: string, flag: string | undefined, index: number) => {
    const [left, right] = [text.slice(Math.max(0, index - REACH), index), text.slice(index, index + REACH)];
    return flag || USEFUL.some(({ before, from }) => from.test(right) && before.test(left)) ? found : "";
  });
}

/**
 * One line of a person's text as it is kept and shown: composed, singly spaced, and with nothing in it
 * that hides or turns the text around it. `what` is for the wording of a fault.
 */
export function parseLine(
  text: string,
  what: "name" | "label" | "reason" | "message",
  maxLength: number,
): Result<string, "bad-text"> {
  const tooLong = fail("bad-text", message("text.too-long", { what, max: maxLength }));
  if (text.length > maxLength * 16) return tooLong;
  const line = withoutInvisible(text)
    .replace(/[\s\u2800\u0085]+/gu, " ")
    .trim()
    .normalize("NFC");
  if (/[\p{Cc}\p{Cs}]/u.test(line)) return fail("bad-text", message("text.control", { what }));
  if (/\p{M}{7}/u.test(line)) return fail("bad-text", message("text.accents", { what }));
  // An emoji joined to another, and marks and skin tones, take up no room of their own.
  const length = [...line.replace(/\u200D\p{Extended_Pictographic}|[\p{M}\p{DI}\p{Emoji_Modifier}]/gu, "")].length;
  if (length === 0) return fail("bad-text", message("text.empty", { what }));
  return length > maxLength ? tooLong : ok(line);
}

/** What one keyboard or habit writes for another's character, in lower case with accents apart from their letters. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  // A lone acute accent, typed for an apostrophe, decomposes to a space and a mark.
  [/[‘’‚‛ʼʻʹ′`\u05F3]|(?:^| )\u0301/gu, "'"],
  [/[“”„‟\u05F4]/gu, '"'],
  [/[\u2010-\u2015\u05BE]/gu, "-"],
  // Romanian's comma below, often typed as a cedilla.
  [/([st])\u0326/gu, "$1\u0327"],
  // Vowel points, the hamza over a letter, and the stroke that stretches a word are all optional.
  [/(\p{sc=Arabic})[\u064B-\u0655\u0670\u0640]+|(\p{sc=Hebrew})[\u05B0-\u05BD\u05BF\u05C1\u05C2\u05C7]+/gu, "$1$2"],
  // Yeh, kaf and heh, as Arabic, Persian and Urdu keyboards give them.
  [/[\u06CC\u0649]/gu, "\u064A"],
  [/\u06A9/gu, "\u0643"],
  [/[\u0629\u06C1\u06C3\u06D5]/gu, "\u0647"],
  // Malayalam and Bengali letters that are also typed as a consonant, a virama and a joiner.
  ...Object.entries({ ൺ: "ണ്", ൻ: "ന്", ർ: "ര്", ൽ: "ല്", ൾ: "ള്", ൿ: "ക്", ৎ: "ত্" }).map(
    ([letter, parts]) => [new RegExp(letter, "gu"), parts] as const,
  ),
];

/**
 * Equal for texts that differ only in case, width, spacing, invisible characters or the keyboard that typed them.
 * Folds are stored, so a change here must fold an earlier fold as it does the text, and needs a migration.
 */
export function foldText(text: string): string {
  const caseless = text
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .normalize("NFKD")
    .replace(/\s+/g, " ")
    .trim();
  // The dot of a Turkish İ goes.
  const plain = plainDigits(caseless).replace(/i\p{M}{1,7}/gu, (marked) => marked.replaceAll("\u0307", ""));
  return SPELLINGS.reduce((folded, [others, one]) => folded.replace(others, one), plain)
    .normalize("NFC")
    .replace(/ +/g, " ")
    .trim();
}
