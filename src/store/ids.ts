import { createHash, randomBytes } from "node:crypto";

/** Crockford's base 32, whose order is the order of its values. */
const DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";

let lastTick = 0;

function randomDigits(length: number): string {
  return Array.from(randomBytes(length), (byte) => DIGITS[byte % 32]).join("");
}

/**
 * Sorts by time, so that the rows of live tables sit together in every index however large the archive
 * grows, and ends in 45 random bits, so that an unlisted table cannot be guessed.
 */
export function newId(): string {
  lastTick = Math.max(lastTick + 1, Date.now() * 8);
  const time = [...lastTick.toString(32).padStart(9, "0")].map((digit) => DIGITS[Number.parseInt(digit, 32)]);
  return time.join("") + randomDigits(9);
}

export function newPlayerId(): string {
  return randomDigits(12);
}

export function newSecret(): string {
  return randomBytes(32).toString("hex");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Tokens are random and long, so a plain hash is enough to keep them out of the database. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
