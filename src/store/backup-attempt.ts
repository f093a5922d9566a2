// The daily backup that is under way or that last failed, for every server and for the host.
import type { Failure } from "../api/status.ts";
import type { Db } from "./schema.ts";
import { readSetting, writeSetting } from "./settings.ts";

export interface Attempt {
  /** No server starts another before this. */
  readonly until?: number;
  /** The backup that is being made. */
  readonly name?: string;
  readonly failure?: Failure | undefined;
}

export async function readAttempt(db: Db): Promise<Attempt> {
  return JSON.parse((await readSetting(db, "backup-attempt")) || "{}");
}

export function saveAttempt(transaction: Db, attempt: Attempt): Promise<void> {
  return writeSetting(transaction, "backup-attempt", JSON.stringify(attempt));
}
