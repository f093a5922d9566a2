import type { AddressInfo } from "node:net";
import { renderUnicodeCompact } from "uqr";
import { buildServer } from "../server/server.ts";
import type { App } from "../server/services.ts";
import { listGms } from "../store/gms.ts";
import { createSignInLink } from "../store/sessions.ts";
import { writeSetting } from "../store/settings.ts";
import type { Store } from "../store/store.ts";
import { addressesOf } from "./addresses.ts";
import { Exit } from "./exit.ts";
import { withStore } from "./open-store.ts";
import type { StoreOptions } from "./options.ts";

export interface ServeOptions extends StoreOptions {
  readonly host: string;
  readonly port: number;
  readonly rateLimit: boolean;
  readonly publicUrl?: string;
  readonly webhook?: string;
}

export function serve(options: ServeOptions): Promise<void> {
  const { webhook } = options;
  // The URL is a secret, so the message does not repeat it.
  if (webhook && !(/^https?:/.test(webhook) && URL.canParse(webhook)))
    throw new Exit(2, "The webhook must be an http or https URL.");
  return withStore(options, async (store) => {
    const { app } = await buildServer({ ...options, store });
    const stopped = new Promise((resolve) => {
      for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, resolve);
    });
    try {
      console.log(await greeting(store, options, await listen(app, options)));
      await stopped;
    } finally {
      await app.close();
    }
  });
}

async function listen(app: App, { host, port }: ServeOptions): Promise<number> {
  try {
    await app.listen({ host, port });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    if (code === "EADDRINUSE") throw new Exit(1, `Port ${port} is already in use. Choose another with --port.`);
    throw new Exit(1, `Cannot listen on ${host} port ${port} (${code}). Check --host and --port.`);
  }
}

async function greeting(store: Store, options: ServeOptions, port: number): Promise<string> {
  const { own, others } = addressesOf(options.host, port);
  const shared = options.publicUrl ?? others[0];
  const lines = [`Brink is ready at ${own}`];
  if (shared) {
    lines.push(`On other devices: ${options.publicUrl ?? others.join(" or ")}`, renderUnicodeCompact(shared));
  } else {
    lines.push("Only this computer can reach it. For other devices, start with --host 0.0.0.0");
  }
  // `brink gm` builds its links on this.
  await writeSetting(store.db, "address", shared ?? own);
  if ((await listGms(store.db)).length === 0) {
    const path = await createSignInLink(store.db, null, Date.now());
    lines.push(`To become the GM, open this link. It works once: ${shared ?? own}${path}`);
  }
  return lines.join("\n");
}
