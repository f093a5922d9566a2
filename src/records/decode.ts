import { windows1252toString } from "@exodus/bytes/single-byte.js";

/** By its byte-order mark, or else by the zero byte in a first character from ASCII. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8";
}

/** Text as any editor saves it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Node 20's own decoder reads Windows-1252 as Latin-1, which has no Š and no curly quotes.
    return windows1252toString(bytes);
  }
}
