const DIGIT = /\p{Nd}/u;

/** The Arabic decimal point, thousands sign, comma, semicolon, question mark and percent, and the CJK comma. */
const SIGNS: Readonly<Record<string, string>> = {
  "\u066B": ".",
  "\u066C": ",",
  "\u060C": ",",
  "\u061B": ";",
  "\u061F": "?",
  "\u066A": "%",
  "\u3001": ",",
  "\u2212": "-",
};

/** Unicode lays out every script's digits from 0 to 9 in a row, and some rows touch. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

function plainCharacter(character: string): string {
  if (DIGIT.test(character)) return String(digitValue(character));
  const plain = character.normalize("NFKC");
  // Unicode would also make digits of ², ½ and ①, so that d6² became a d62.
  const isSafe = /^[ -~]+$/.test(plain) && !/\p{N}/u.test(character + plain);
  return SIGNS[plain] ?? (isSafe ? plain : character);
}

/**
 * Typed text, ready to be read as numbers: decimal digits of any script, their signs and full-width forms become ASCII,
 * and the invisible marks that keyboards put around them go. An Arabic thousands sign goes too, as it is never decimal.
 */
export function plainDigits(text: string): string {
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/(\p{Nd})\u066C(?=\p{Nd}{3}(?!\p{Nd}))/gu, "$1")
    .replace(/\P{ASCII}/gu, plainCharacter);
}

const GROUPED = /^[1-9]\d{0,2}([ ,.'’])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,]\d+)?$/;
const UNGROUPED = /^(\d+[.,]?|\d*[.,]\d+)$/;

/** Every number that typed text could mean. Only a form like 1,000 has two, and its thousands come first. */
export function numbersMeant(typed: string): number[] {
  const text = plainDigits(typed).trim();
  const separator = GROUPED.exec(text)?.[1];
  const readings = [...(separator ? [text.replaceAll(separator, "")] : []), ...(UNGROUPED.test(text) ? [text] : [])];
  return readings.map((reading) => Number(reading.replace(",", ".")));
}
