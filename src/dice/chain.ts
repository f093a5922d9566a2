import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { at } from "../core/lists.ts";
import { given, message, type Words } from "../core/message.ts";
import { faces } from "./faces.ts";

export const LINK = /^[0-9a-f]{64}$/;
const LINK_BYTES = 32;

/** Enough for a whole game of Target 100 from one walk down the chain, at a kilobyte a table. */
const KEPT_LINKS = 37;

export interface ChainRoll {
  readonly link: string;
  readonly face: number;
}

export function hashLink(link: string): string {
  return bytesToHex(sha256(hexToBytes(link)));
}

/** A table's secret chain: link 0 is the commitment, and link `length` is the secret. */
export class Chain {
  readonly #secret: string;
  readonly #length: number;
  readonly #kept = new Uint8Array(KEPT_LINKS * LINK_BYTES);
  #first = Number.POSITIVE_INFINITY;

  constructor(secret: string, length: number) {
    this.#secret = secret;
    this.#length = length;
  }

  link(index: number): string {
    if (index > this.#length) throw new RangeError("The chain is used up");
    if (index < this.#first || index >= this.#first + KEPT_LINKS) this.#walkTo(index);
    const offset = (index - this.#first) * LINK_BYTES;
    return bytesToHex(this.#kept.subarray(offset, offset + LINK_BYTES));
  }

  #walkTo(first: number): void {
    let link: Uint8Array = hexToBytes(this.#secret);
    for (let index = this.#length; index >= first; index--) {
      if (index < first + KEPT_LINKS) this.#kept.set(link, (index - first) * LINK_BYTES);
      link = sha256(link);
    }
    this.#first = first;
  }
}

/** What a die whose sides show `die` lands on. */
export function faceOf(link: string, salts: readonly string[], die: readonly number[]): number {
  return at(die, at(faces(link, salts, die.length, 1), 0) - 1);
}

/** Why a roll does not hold, or null if it does. */
export function rollFault(
  previous: string,
  roll: ChainRoll,
  salts: readonly string[],
  die: readonly number[],
): Words | null {
  if (!LINK.test(roll.link) || hashLink(roll.link) !== previous) return message("roll.bad-link");
  const face = faceOf(roll.link, salts, die);
  return face === roll.face ? null : message("roll.bad-face", { face, recorded: given(roll.face) });
}
