import type { Status } from "../api/status.ts";
import { inMegabytes } from "../store/disk.ts";
import { needsUpgrade } from "../store/migrations.ts";
import { readStatus } from "../store/status.ts";
import { Exit } from "./exit.ts";
import { withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";

function linesOf({ version, servers, backups, lastBackup, expiring, storage, failing }: Status): string[] {
  const last = lastBackup ? `${lastBackup.at}, ${inMegabytes(lastBackup.bytes)}, ${lastBackup.name}` : "none";
  const free = storage.free === null ? "free room not known" : `${inMegabytes(storage.free)} free`;
  return [
    `Version:      ${version}`,
    `Servers:      ${servers || "none"} running`,
    `Last backup:  ${last}${servers > 0 && !backups ? " (daily backups are off)" : ""}`,
    `Storage:      ${inMegabytes(storage.used)} used, ${free}`,
    ...expiring.map(({ name, at }) => `${name} will be deleted at ${at}. Rename it to keep it.`),
    ...(failing.length === 0 ? ["Nothing is failing."] : []),
  ];
}

export async function statusCommand(options: StoreOptions & { readonly json?: boolean }): Promise<void> {
  const status = await withStore(
    options,
    async (store) => {
      if (await needsUpgrade(store.db))
        throw new Exit(1, "This database is from an earlier version. Start the server to upgrade it.");
      return readStatus(store, Date.now());
    },
    { mustExist: true, asItIs: true },
  );
  console.log(options.json ? JSON.stringify(status) : linesOf(status).join("\n"));
  if (status.failing.length > 0)
    throw new Exit(
      1,
      status.failing
        .map(
          ({ what, reason }) =>
            `Failing (${what}): ${reason}${what.startsWith("backup") ? " (It is tried every 15 minutes.)" : ""}`,
        )
        .join("\n"),
    );
}
