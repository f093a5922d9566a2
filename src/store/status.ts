// How the site is doing: what the database shows, and what each running server says of itself.

import type { WebhookState } from "../api/community.ts";
import type { Failure, Status } from "../api/status.ts";
import { isoTime } from "../records/make.ts";
import { readAttempt } from "./backup-attempt.ts";
import { expiryOf, listBackups } from "./backups.ts";
import { inMegabytes, storageOf } from "./disk.ts";
import { MANIFEST } from "./manifest.ts";
import type { Db } from "./schema.ts";
import type { Store } from "./store.ts";
import { readWebhookState } from "./webhook-state.ts";

export const REPORT_MS = 15_000;
const SILENT_MS = 4 * REPORT_MS;

/** What only a server knows of itself. */
export interface Report {
  readonly failing: readonly Failure[];
  readonly makesBackups: boolean;
  readonly hasWebhook: boolean;
  readonly maxStorage: number | undefined;
}

/** Clears away those of servers that were killed. */
export async function saveReport(store: Store, id: string, report: Report, now: number): Promise<void> {
  const row = { at: now, report: JSON.stringify(report) };
  await store.write(async (transaction) => {
    const others = transaction.deleteFrom("servers").where("id", "!=", id);
    await (store.isShared
      ? others.where((eb) => eb("at", "<", now - SILENT_MS).or("at", ">", now + SILENT_MS))
      : others
    ).execute();
    await transaction
      .insertInto("servers")
      .values({ id, ...row })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
      .execute();
  });
}

export async function withdrawReport(db: Db, id: string): Promise<void> {
  await db.deleteFrom("servers").where("id", "=", id).execute();
}

function webhookFailure({ webhook, webhookFault }: WebhookState): Failure | undefined {
  if (!webhookFault) return undefined;
  const { status, reason } = webhookFault;
  const answer = status === null ? "It gave no answer." : `It answered ${status}. ${reason}`.trim();
  const state = webhook === "refused" ? "no longer exists" : "did not take the last message";
  return { what: "webhook", reason: `The webhook ${state}. ${answer}` };
}

/** A server gives its `own` report, which it may have been unable to store. This only reads. */
export async function readStatus(store: Store, now: number, own?: { id: string; report: Report }): Promise<Status> {
  const { db } = store;
  const stored = (await db.selectFrom("servers").selectAll().orderBy("at", "desc").execute()).filter(
    ({ id }) => id !== own?.id,
  );
  const fresh = stored.filter(({ at }) => Math.abs(now - at) < SILENT_MS);
  const reports: Report[] = [...(own ? [own.report] : []), ...fresh.map(({ report }) => JSON.parse(report))];
  const silent = reports.length === 0 ? stored[0] : undefined;
  const backups = reports.some(({ makesBackups }) => makesBackups);
  const [copies, attempt] = [await listBackups(db), await readAttempt(db)];
  const last = copies.find(({ bytes }) => bytes !== null);
  const storage = storageOf(await store.size(), reports[0]?.maxStorage);
  const webhook: WebhookState = reports.some(({ hasWebhook }) => hasWebhook)
    ? await readWebhookState(db)
    : { webhook: "none" };
  const failures: (Failure | false | undefined)[] = [
    silent && {
      what: "silent",
      reason: `The server has not reported since ${isoTime(silent.at)}. It was killed, is frozen or cannot write.`,
    },
    storage.nearlyFull && {
      what: "disk",
      reason: `Storage is nearly full, with ${inMegabytes(storage.free ?? 0)} left, so new things are refused.`,
    },
    ...reports.flatMap(({ failing }) => failing),
    (backups || reports.length === 0) && attempt.failure,
    webhookFailure(webhook),
    store.warning !== undefined && { what: "store", reason: store.warning },
  ];
  return {
    version: MANIFEST.version,
    servers: reports.length,
    backups,
    lastBackup: last ? { name: last.name, at: isoTime(last.at), bytes: last.bytes ?? 0 } : null,
    expiring: copies
      // A daily backup is worth a notice only while no newer one is coming.
      .filter(({ bytes, erased_at }) => bytes === null || (erased_at !== null && (attempt.failure || !backups)))
      .filter((copy) => copy.name !== attempt.name && !/-(wal|shm)$/.test(copy.name) && expiryOf(copy) > now)
      .map((copy) => ({ name: copy.name, at: isoTime(expiryOf(copy)) })),
    storage,
    // Servers often fail alike.
    failing: [...new Map(failures.flatMap((each) => (each ? [[each.reason, each] as const] : []))).values()],
    ...webhook,
  };
}
