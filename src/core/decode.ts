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
  // With no second Latin candidate, the detector settles close calls for Arabic, and misreads Seán and Íñigo.
  "Windows-1250": "windows-1252",
};

/** They say nothing about the encoding, and would outweigh one Arabic name in a long list. */
const ASCII_LINES = /^[\t -~]+$/gm;

export function encodingOf(bytes: Uint8Array): string {
  const sample = isomorphicDecode(bytes).replace(ASCII_LINES, "");
  return ENCODINGS[detect(sample, { detectEncodings: Object.keys(ENCODINGS) }).encoding ?? ""] ?? "utf-8";
}

/** Text as editors and spreadsheets save it, in any of our languages. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}
