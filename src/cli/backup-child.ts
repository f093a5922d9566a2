import { execFile } from "node:child_process";
import { constants, setPriority } from "node:os";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { StoreOptions } from "./options.ts";

/** The same file from src/ and from dist/. */
const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Runs `brink backup` in a process of its own, which holds up no move and can be stopped at any point. */
export function backUpInChild(file: string, { data, databaseUrl }: StoreOptions, signal: AbortSignal): Promise<void> {
  // Other users can read a command line. The temporary copy goes on the disk whose room has been measured.
  const env = { ...process.env, BRINK_DATA: data, DATABASE_URL: databaseUrl, SQLITE_TMPDIR: dirname(resolve(file)) };
  return new Promise((done, fail) => {
    const child = execFile(process.execPath, [COMMAND, "backup", resolve(file)], { env }, (error, _, stderr) => {
      signal.removeEventListener("abort", stop);
      if (!error) return done();
      const reason = /^\w*Error: .*/m.exec(stderr)?.[0] ?? stderr.trim().split("\n").at(-1);
      fail(signal.aborted ? signal.reason : new Error(reason || `It was ended by ${error.signal ?? error.code}.`));
    });
    const stop = (): boolean => child.kill("SIGKILL");
    signal.addEventListener("abort", stop);
    if (signal.aborted) stop();
    try {
      if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // It runs all the same.
    }
  });
}
