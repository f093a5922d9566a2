import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { faceFromWord } from "./word.ts";

export const SALT = /^[A-Za-z0-9_-]{1,64}$/;

/** One block of the stream that faces are read from. */
export function block(link: string, salts: readonly string[], counter: number): Uint8Array {
  return hmac(sha256, hexToBytes(link), utf8ToBytes(`${salts.join(",")}:${counter}`));
}

export function wordsOf(bytes: Uint8Array): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const words: number[] = [];
  for (let offset = 0; offset < bytes.length; offset += 4) words.push(view.getUint32(offset));
  return words;
}

/** The faces, from 1 to `sides`, that a link gives with these salts. See docs/fair-dice.md. */
export function faces(link: string, salts: readonly string[], sides: number, count: number): number[] {
  const rolled: number[] = [];
  for (let counter = 0; rolled.length < count; counter++) {
    for (const word of wordsOf(block(link, salts, counter))) {
      const face = faceFromWord(word, sides);
      if (face !== null && rolled.length < count) rolled.push(face);
    }
  }
  return rolled;
}
