// What a request makes follows from its idempotency key and a seed. The seed is kept only for as long as a retry may
// come, so after that the key leads to no token, here or by anyone's own arithmetic.

import type { DeleteQueryBuilder, DeleteResult } from "kysely";
import { IDEMPOTENCY_KEY_MS } from "../people/lifetimes.ts";
import { countUp } from "./counters.ts";
import { hashToken, idAt, newId, newSecret, tokenFor } from "./ids.ts";
import type { Db, Schema } from "./schema.ts";

/** One that ends further off than any can was stamped by a clock that was wrong. */
function expired(db: Db, now: number): DeleteQueryBuilder<Schema, "idempotency_keys", DeleteResult> {
  return db
    .deleteFrom("idempotency_keys")
    .where((eb) => eb("expires_at", "<=", now).or("expires_at", ">", now + 2 * IDEMPOTENCY_KEY_MS));
}

/** The same for ten minutes from the first time that a key is sent, and then a new one. It begins with that time. */
export async function seededKey(transaction: Db, key: string, now: number): Promise<string> {
  const key_hash = hashToken(key);
  await expired(transaction, now).where("key_hash", "=", key_hash).execute();
  const { seed, expires_at } = await transaction
    .insertInto("idempotency_keys")
    .values({ key_hash, seed: newSecret(), expires_at: now + IDEMPOTENCY_KEY_MS })
    // It changes nothing, but returns the row.
    .onConflict((conflict) => conflict.column("key_hash").doUpdateSet({ key_hash }))
    .returning(["seed", "expires_at"])
    .executeTakeFirstOrThrow();
  return `${expires_at - IDEMPOTENCY_KEY_MS} ${tokenFor(key, seed)}`;
}

/** The id of what a request makes, which is the same for each of its tries. `use` says what it is, and whose. */
export function idFor(seeded: string | undefined, use: string): string {
  return seeded ? idAt(Number.parseInt(seeded, 10), `${use} ${seeded}`) : newId();
}

/** Whether an earlier try has been stored. Ask in the transaction that would store this one. */
export async function isRetry(transaction: Db, seeded: string | undefined, use: string, now: number): Promise<boolean> {
  return (
    seeded !== undefined && (await countUp(transaction, hashToken(`${use} ${seeded}`), now, IDEMPOTENCY_KEY_MS)) > 1
  );
}

export async function forgetOldSeeds(db: Db, now: number): Promise<void> {
  await expired(db, now).execute();
}
