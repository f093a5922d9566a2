import { createHash } from "node:crypto";
import {
  chmodSync,
  closeSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { open, readdir } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { DAY_MS } from "../core/days.ts";

export const WORK_FILE = "whole.db";
const ANY_MACHINES = ".brink-work-";
/** No backup or restore takes this long. */
const ABANDONED_MS = DAY_MS;
/** A process id means something only on its own machine, and folders can be shared. */
const PREFIX = `${ANY_MACHINES}${createHash("sha256").update(hostname()).digest("hex").slice(0, 8)}-`;

function hasEnded(pid: number): boolean {
  try {
    // In a container, every run has the same id.
    return pid === process.pid || !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Deletes the work folders of killed commands, which hold secrets. */
export function clearLeftovers(parent: string): void {
  for (const name of readdirSync(parent).filter((each) => each.startsWith(ANY_MACHINES))) {
    const folder = join(parent, name);
    try {
      // A container that is made again is another machine.
      const isAbandoned = Date.now() - statSync(folder).mtimeMs > ABANDONED_MS;
      if (isAbandoned || (name.startsWith(PREFIX) && hasEnded(Number.parseInt(name.slice(PREFIX.length), 10))))
        rmSync(folder, { recursive: true });
    } catch {
      // It is another user's.
    }
  }
}

/** A private folder to build in. */
export function newWorkFolder(parent: string): string {
  clearLeftovers(parent);
  return mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
}

/** Sends what another process has built so far to the disk. One large flush at its end would hold up every commit. */
export async function flushWork(parent: string): Promise<void> {
  for (const folder of (await readdir(parent)).filter((name) => name.startsWith(PREFIX))) {
    // It may not have begun, or may have ended.
    const file = await open(join(parent, folder, WORK_FILE), "r+").catch(() => undefined);
    await file?.datasync().finally(() => file.close());
  }
}

/** Gives a finished file its name in one step, once it is private and on the disk. */
export function publish(finished: string, name: string): void {
  chmodSync(finished, 0o600);
  const descriptor = openSync(finished, "r+");
  fsyncSync(descriptor);
  closeSync(descriptor);
  renameSync(finished, name);
}
