import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { renderUnicodeCompact } from "uqr";
import { buildServer } from "../server/server.ts";
import { MEGABYTE } from "../store/disk.ts";
import { listGms } from "../store/gms.ts";
import { createSignInLink } from "../store/sessions.ts";
import { writeSetting } from "../store/settings.ts";
import type { Store } from "../store/store.ts";
import { addressesOf } from "./addresses.ts";
import { backUpInChild } from "./backup-child.ts";
import { Exit } from "./exit.ts";
import { withFolderLock, withStore } from "./open-store.ts";
import { backupFolder, makesBackups, type StoreOptions } from "./options.ts";

const GRACE_MS = 5000;

export interface ServeOptions extends StoreOptions {
  readonly host: string;
  readonly port: number;
  readonly rateLimit: boolean;
  readonly publicUrl?: string;
  readonly webhook?: string;
  readonly pushHosts?: readonly string[];
  readonly trustProxy?: string;
  /** In megabytes. */
  readonly maxStorage?: number;
  readonly logLevel: string;
  readonly metricsPort?: number;
  readonly metricsHost: string;
}

export function serve(options: ServeOptions): Promise<void> {
  const { webhook } = options;
  // The URL is a secret, so the message does not repeat it.
  if (webhook && !(/^https?:/.test(webhook) && URL.canParse(webhook)))
    throw new Exit(2, "The webhook must be an http or https URL.");
  return withFolderLock(options, () => withStore(options, (store) => serveUntilStopped(store, options)));
}

async function serveUntilStopped(store: Store, options: ServeOptions): Promise<void> {
  const { app, services } = await buildServer({
    ...options,
    store,
    maxStorage: options.maxStorage && options.maxStorage * MEGABYTE,
    backups: {
      ...backupFolder(options),
      save: makesBackups(options) ? (file, signal) => backUpInChild(file, options, signal) : undefined,
    },
  });
  if (store.warning) app.log.warn(store.warning);
  const metrics =
    options.metricsPort === undefined ? undefined : (await import("../server/metrics.ts")).metricsServer(app, services);
  const stopped = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, resolve);
  });
  try {
    const metricsPort =
      metrics &&
      (await listen(metrics, { host: options.metricsHost, port: options.metricsPort ?? 0 }, "--metrics-", (at) =>
        once(metrics.listen(at), "listening"),
      ));
    console.log(await greeting(store, options, await listen(app.server, options, "--", (at) => app.listen(at))));
    if (metricsPort) console.log(`Metrics: ${addressesOf(options.metricsHost, metricsPort).own}/metrics`);
    app.log.info({ signal: await stopped }, "stopping");
  } finally {
    // Requests in hand are answered first, but a reader who has stalled is not waited for.
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
    metrics?.close();
    await app.close();
  }
}

interface Place {
  readonly host: string;
  readonly port: number;
}

async function listen(
  server: Server,
  { host, port }: Place,
  flagPrefix: string,
  start: (place: Place) => Promise<unknown>,
): Promise<number> {
  try {
    await start({ host, port });
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    if (code === "EADDRINUSE")
      throw new Exit(1, `Port ${port} is already in use. Choose another with ${flagPrefix}port.`);
    throw new Exit(
      1,
      `Cannot listen on ${host} port ${port} (${code}). Check ${flagPrefix}host and ${flagPrefix}port.`,
    );
  }
}

async function greeting(store: Store, options: ServeOptions, port: number): Promise<string> {
  const { own, others } = addressesOf(options.host, port);
  const shared = options.publicUrl ?? others[0];
  const lines = [`Brink is ready at ${own}`];
  if (shared) {
    lines.push(`On other devices: ${options.publicUrl ?? others.join(" or ")}`, renderUnicodeCompact(shared));
    if (!options.publicUrl && shared !== own)
      lines.push(`Use ${shared} on this computer too, so that the app's links and QR codes work on the others.`);
  } else {
    lines.push("Only this computer can reach it. For other devices: npm run classroom, or brink serve --host 0.0.0.0");
  }
  // `brink gm` builds its links on this.
  await writeSetting(store.db, "address", shared ?? own);
  if ((await listGms(store.db)).length === 0) {
    const path = await createSignInLink(store.db, null, Date.now());
    lines.push(`To become the GM, open this link. It works once: ${shared ?? own}${path}`);
  }
  return lines.join("\n");
}
