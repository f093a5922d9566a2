import { Worker } from "node:worker_threads";
import type { Game, Position } from "../../games/game.ts";
import type { Question } from "./solver-worker.ts";

/** The same file from src/ and from dist/. */
const SCRIPT = new URL("../../../dist/server/jobs/solver-worker.js", import.meta.url);

interface Asker {
  resolve(move: string): void;
  reject(error: Error): void;
}

/** The solver, in a thread of its own that starts when it is first needed. It answers in order. */
export class SolverThread {
  #thread: { worker: Worker; askers: Asker[] } | undefined;

  best({ choice }: Game, position: Position): Promise<string> {
    const { worker, askers } = this.#thread ?? this.#start();
    return new Promise((resolve, reject) => {
      askers.push({ resolve, reject });
      worker.postMessage({ choice, position } satisfies Question);
    });
  }

  async close(): Promise<void> {
    await this.#thread?.worker.terminate();
  }

  #start(): { worker: Worker; askers: Asker[] } {
    const worker = new Worker(SCRIPT, { execArgv: [] });
    const askers: Asker[] = [];
    let cause: unknown;
    worker.on("message", (move: string) => askers.shift()?.resolve(move));
    worker.on("error", (error) => {
      cause = error;
    });
    worker.on("exit", () => {
      this.#thread = undefined;
      for (const { reject } of askers) reject(new Error("The solver stopped", { cause }));
    });
    this.#thread = { worker, askers };
    return this.#thread;
  }
}
