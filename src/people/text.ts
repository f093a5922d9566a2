import { fail, ok, type Result } from "../games/result.ts";

export const MAX_REASON_LENGTH = 500;
export const MAX_LABEL_LENGTH = 200;

const EMOJI_PART = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}\uFE0F]`;
const JOINING_LETTER = String.raw`(?!\p{DI})[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]`;

/** Invisible characters with a visible job: inside emoji and flags, and between letters that join. */
const USEFUL = [
  String.raw`(?<=${EMOJI_PART})\u200D(?=\p{Extended_Pictographic})`,
  String.raw`(?<=\p{Emoji})\uFE0F`,
  String.raw`\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}`,
  String.raw`(?<=${JOINING_LETTER}\p{M}?)[\u200C\u200D](?=${JOINING_LETTER})`,
].join("|");

const INVISIBLE = new RegExp(`(${USEFUL})|\\p{DI}|[\\uFFF9-\\uFFFC]`, "gu");

/**
 * One line of a person's text as it is kept and shown: composed, singly spaced, and with nothing in it
 * that hides or turns the text around it. `what` names the text in an error, such as "A name".
 */
export function parseLine(text: string, what: string, maxLength: number): Result<string, "bad-text"> {
  const tooLong = fail("bad-text", `${what} can be at most ${maxLength} characters long.`);
  if (text.length > maxLength * 16) return tooLong;
  const line = text
    .replace(INVISIBLE, (_, useful: string | undefined) => useful ?? "")
    .replace(/[\s\u2800\u0085]+/gu, " ")
    .trim()
    .normalize("NFC");
  if (/[\p{Cc}\p{Cs}]/u.test(line)) return fail("bad-text", `${what} cannot hold control characters.`);
  if (/\p{M}{7}/u.test(line)) return fail("bad-text", `${what} cannot stack that many accents on one letter.`);
  // An emoji joined to another, and marks and skin tones, take up no room of their own.
  const length = [...line.replace(/\u200D\p{Extended_Pictographic}|[\p{M}\p{DI}\p{Emoji_Modifier}]/gu, "")].length;
  if (length === 0) return fail("bad-text", `${what} needs at least one character that can be seen.`);
  return length > maxLength ? tooLong : ok(line);
}

/** Equal for texts that differ only in case, width, spacing or invisible characters. */
export function foldText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{DI}/gu, "")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim();
}
