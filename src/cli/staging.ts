import { createHash } from "node:crypto";
import { chmodSync, closeSync, fsyncSync, mkdtempSync, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";

/** A process id means something only on its own machine, and folders can be shared. */
const PREFIX = `.brink-work-${createHash("sha256").update(hostname()).digest("hex").slice(0, 8)}-`;

function hasEnded(pid: number): boolean {
  try {
    // In a container, every run has the same id.
    return pid === process.pid || !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** A private folder to build in. Those that killed commands left in the same place hold secrets, and are deleted. */
export function newWorkFolder(parent: string): string {
  for (const name of readdirSync(parent)) {
    if (!name.startsWith(PREFIX) || !hasEnded(Number.parseInt(name.slice(PREFIX.length), 10))) continue;
    try {
      rmSync(join(parent, name), { recursive: true });
    } catch {
      // It is another user's.
    }
  }
  return mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
}

/** Gives a finished file its name in one step, once it is private and on the disk. */
export function publish(finished: string, name: string): void {
  chmodSync(finished, 0o600);
  const descriptor = openSync(finished, "r+");
  fsyncSync(descriptor);
  closeSync(descriptor);
  renameSync(finished, name);
}
