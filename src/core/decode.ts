// jschardet is 700 kB gzipped, so a page loads this file only when it has a file to read.
import { isomorphicDecode, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { detect } from "jschardet";

/** The encodings that we expect, by the detector's name and then the decoder's. A byte-order mark overrides them. */
const ENCODINGS: Readonly<Record<string, string>> = {
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "Windows-1252": "windows-1252",
  "Windows-1256": "windows-1256",
};

/** They say nothing about the encoding, and would outweigh one Arabic name in a long list. */
const ASCII_LINES = /^[\t -~]+$/gm;

/** A whole word of what Windows-1256 has as Arabic letters. Without one, the detector would take DUPRÉ for DUPRة. */
const ARABIC_WORD = /(^|[^A-Za-z\xC0-\xFF])[\xC1-\xF3\xF5-\xFA]{2,}(?![A-Za-z\xC0-\xFF])/;

export function encodingOf(bytes: Uint8Array): string {
  const sample = isomorphicDecode(bytes).replace(ASCII_LINES, "");
  const detectEncodings = Object.keys(ENCODINGS).filter((name) => name !== "Windows-1256" || ARABIC_WORD.test(sample));
  // It finds no UTF-16 in under ten bytes.
  return ENCODINGS[detect(sample.repeat(sample.length < 10 ? 5 : 1), { detectEncodings }).encoding ?? ""] ?? "utf-8";
}

/** Text as editors and spreadsheets save it, in any of our languages. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}
