// jschardet is 700 kB gzipped, so a page loads this file only when it has a file to read.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detect } from "jschardet";
import { codePageOf, sampleOf } from "./code-page.ts";

/** By the detector's name and then the decoder's. */
const UNICODE: Readonly<Record<string, string>> = {
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
};

export function encodingOf(bytes: Uint8Array): string {
  const sample = sampleOf(bytes);
  // On names, the detector mixes the two code pages up both ways, and would make DUPRÉ into DUPRة. So it is offered one.
  const detectEncodings = [...Object.keys(UNICODE), codePageOf(sample)];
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
