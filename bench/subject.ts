import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "../test/support/client.ts";
import { ENV } from "../test/support/process.ts";

/** Two players' connections to one game. */
interface Connected {
  move(seat: number, move: string): void;
  close(): void;
}

/** `onSeen` is called whenever a seat learns how many moves have been made. */
export type Connect = (port: number, onSeen: (seat: number, moves: number) => void) => Promise<Connected>;

export interface Contender {
  readonly script: URL;
  readonly connect: Connect;
  /** How long after a move it may still do work for it, which is waited for and counted. */
  readonly settleMs?: number;
  args(folder: string): string[];
}

export interface Subject {
  readonly port: number;
  measure(what: "cpu" | "memory"): Promise<{ cpu: number; rss: number; heap: number }>;
}

/** Runs a server in a process of its own for the length of `work`, on loopback and with a new data folder. */
export async function withSubject<Value>(
  contender: Contender,
  work: (subject: Subject) => Promise<Value>,
  prepare?: (folder: string) => Promise<unknown>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), "brink-bench-"));
  await prepare?.(folder);
  const profiling = process.env.PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  const child: ChildProcess = fork(contender.script, contender.args(folder), {
    execArgv: ["--expose-gc", "--import", new URL("probe.js", import.meta.url).href, ...profiling],
    env: { ...ENV, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  let output = "";
  child.stdout?.on("data", (text) => {
    output += text;
  });
  const exited = once(child, "exit");
  try {
    return await work({
      port: Number(await eventually(() => /ready at \S+:(\d+)/.exec(output)?.[1], "the server")),
      async measure(what) {
        child.send(what);
        return (await once(child, "message"))[0];
      },
    });
  } finally {
    if (child.connected) child.disconnect();
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Several at once, so that they can take turns and noise falls on all alike. */
export function withSubjects<Value>(
  [first, ...rest]: readonly Contender[],
  work: (subjects: Subject[]) => Promise<Value>,
): Promise<Value> {
  return first ? withSubject(first, (one) => withSubjects(rest, (others) => work([one, ...others]))) : work([]);
}
