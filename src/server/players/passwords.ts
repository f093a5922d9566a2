import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { tooMany } from "../http/problems.ts";

/** 32 MiB a hash. The cost is stored with each one, so it can be raised later. */
const COST = [2 ** 15, 8, 3];
const MAX_WAITING = 64;

let waiting = 0;

async function derive(password: string, salt: string, [N, r, p]: readonly number[]): Promise<Buffer> {
  if (waiting >= MAX_WAITING) throw tooMany("Many people are signing in just now. Try again in a moment.");
  waiting++;
  try {
    return await new Promise((resolve, reject) => {
      // Keyboards differ in how they compose accents.
      scrypt(password.normalize("NFKC"), salt, 32, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
        error ? reject(error) : resolve(key),
      );
    });
  } finally {
    waiting--;
  }
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  return ["scrypt", COST.join(), salt, (await derive(password, salt, COST)).toString("hex")].join("$");
}

export async function passwordMatches(password: string, stored: string): Promise<boolean> {
  const [, cost = "", salt = "", key = ""] = stored.split("$");
  return timingSafeEqual(await derive(password, salt, cost.split(",").map(Number)), Buffer.from(key, "hex"));
}
