import { type Endpoint, type Remote, wrap } from "comlink";
import type { Game } from "../games/game.ts";
import type { Answer, Question, Solver, Subject } from "./questions.ts";

export interface Thread {
  readonly endpoint: Endpoint;
  stop(): unknown;
}

/** The solver in a thread of its own, which starts when it is first needed, and again after it has ended. */
export class RemoteSolver {
  readonly #start: (ended: (cause?: unknown) => void) => Thread;
  #running: { thread: Thread; solver: Remote<Solver> } | undefined;
  readonly #waiting = new Set<(error: Error) => void>();

  constructor(start: (ended: (cause?: unknown) => void) => Thread) {
    this.#start = start;
  }

  ask<Q extends Question>(question: Q, { choice }: Game, subject: Subject<Q>): Promise<Answer<Q>> {
    const { solver } = this.#running ?? this.#run();
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      const answer = solver.answer(question, choice, subject) as Promise<Answer<Q>>;
      answer.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  async close(): Promise<void> {
    await this.#running?.thread.stop();
  }

  #run(): { solver: Remote<Solver> } {
    const thread = this.#start((cause) => {
      this.#running = undefined;
      for (const reject of this.#waiting) reject(new Error("The solver stopped", { cause }));
      this.#waiting.clear();
    });
    this.#running = { thread, solver: wrap<Solver>(thread.endpoint) };
    return this.#running;
  }
}
