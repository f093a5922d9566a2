// jschardet is 700 kB gzipped, so a page loads this file only when it has a file to read.
import { isomorphicDecode, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detect } from "jschardet";

/** By the detector's name and then the decoder's. */
const UNICODE: Readonly<Record<string, string>> = {
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
};

/** They say nothing about the encoding, and would outweigh the few names in a wide sheet. */
const ASCII_WORDS = /(^|[\t\n\r ,;|])[\t\n\r -~]*(?=[\t\n\r ,;|]|$)/g;

/** What Windows-1256 has as Arabic letters: as a whole word or a long run, and touching a Latin letter. */
const ARABIC_WORDS = /(^|[^A-Za-z\xC0-\xFF])[\xC1-\xFA]{2,}(?![A-Za-z\xC0-\xFF])|[\xC1-\xFA]{3,}/g;
const IN_LATIN = /[A-Za-z][\xC1-\xDF\xE1\xE3-\xE6\xEC\xED\xF0-\xF3]|[\xC1-\xDF\xE1\xE3-\xE6\xEC\xED\xF0-\xF3][A-Za-z]/g;

export function encodingOf(bytes: Uint8Array): string {
  const sample = isomorphicDecode(bytes).replace(ASCII_WORDS, "   ");
  // On names, the detector mixes these two up both ways, and would make DUPRÉ into DUPRة. So it is offered one.
  const isArabic = (sample.match(ARABIC_WORDS)?.length ?? 0) > (sample.match(IN_LATIN)?.length ?? 0);
  const detectEncodings = [...Object.keys(UNICODE), isArabic ? "Windows-1256" : "Windows-1252"];
  // It finds no UTF-16 in under ten bytes.
  const { encoding } = detect(sample.repeat(sample.length < 10 ? 5 : 1), { detectEncodings });
  return encoding?.startsWith("Windows") ? encoding : (UNICODE[encoding ?? ""] ?? "utf-8");
}

/** Text as editors and spreadsheets save it, in any of our languages. A byte-order mark has the last word. */
export function decodeText(bytes: Uint8Array): string {
  // Detecting is slow for a stream of lines, and sound UTF-8 needs none.
  const text = legacyHookDecode(bytes);
  return /\uFFFD|[^\P{Cc}\t\n\r]/u.test(text) ? legacyHookDecode(bytes, encodingOf(bytes)) : text;
}
