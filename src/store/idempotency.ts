// What a request makes follows from its idempotency key and a seed. The seed is kept only for as long as a retry may
// come, so after that the key leads to no token, here or by anyone's own arithmetic.

import type { DeleteQueryBuilder, DeleteResult } from "kysely";
import { hashToken, newSecret, tokenFor } from "./ids.ts";
import type { Db, Schema } from "./schema.ts";

const KEPT_MS = 10 * 60_000;

/** One that ends further off than any can was stamped by a clock that was wrong. */
function expired(db: Db, now: number): DeleteQueryBuilder<Schema, "idempotency_keys", DeleteResult> {
  return db
    .deleteFrom("idempotency_keys")
    .where((eb) => eb("expires_at", "<=", now).or("expires_at", ">", now + 2 * KEPT_MS));
}

/** The same for ten minutes from the first time that a key is sent, and then a new one. */
export async function seededKey(transaction: Db, key: string, now: number): Promise<string> {
  const key_hash = hashToken(key);
  await expired(transaction, now).where("key_hash", "=", key_hash).execute();
  const { seed } = await transaction
    .insertInto("idempotency_keys")
    .values({ key_hash, seed: newSecret(), expires_at: now + KEPT_MS })
    // It changes nothing, but returns the row.
    .onConflict((conflict) => conflict.column("key_hash").doUpdateSet({ key_hash }))
    .returning("seed")
    .executeTakeFirstOrThrow();
  return tokenFor(key, seed);
}

export async function forgetOldSeeds(db: Db, now: number): Promise<void> {
  await expired(db, now).execute();
}
