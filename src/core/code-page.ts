// Which Windows code page a spreadsheet has saved names in, if it has not used Unicode.
import { isomorphicDecode, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** They say nothing about the encoding, and would outweigh the few names in a wide sheet. */
const ASCII_WORDS = /(^|[\t\n\r ,;|])[\t\n\r -~]*(?=[\t\n\r ,;|]|$)/g;

/** What Windows-1256 has as Arabic letters: as a whole word or a long run, and touching a Latin letter. */
const ARABIC_WORDS = /(^|[^A-Za-z\xC0-\xFF])[\xC1-\xFA]{2,}(?![A-Za-z\xC0-\xFF])|[\xC1-\xFA]{3,}/g;
const IN_LATIN = /[A-Za-z][\xC1-\xDF\xE1\xE3-\xE6\xEC\xED\xF0-\xF3]|[\xC1-\xDF\xE1\xE3-\xE6\xEC\xED\xF0-\xF3][A-Za-z]/g;

export function sampleOf(bytes: Uint8Array): string {
  return isomorphicDecode(bytes).replace(ASCII_WORDS, "   ");
}

export function codePageOf(sample: string): string {
  const isArabic = (sample.match(ARABIC_WORDS)?.length ?? 0) > (sample.match(IN_LATIN)?.length ?? 0);
  return isArabic ? "Windows-1256" : "Windows-1252";
}

/** For a page that cannot have the detector. UTF-16 with no byte-order mark is known if it begins in ASCII. */
export function decodeWithoutDetector(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, ["utf-16be", "utf-16le"][bytes.indexOf(0)]);
  return text.includes("\uFFFD") ? legacyHookDecode(bytes, codePageOf(sampleOf(bytes))) : text;
}
