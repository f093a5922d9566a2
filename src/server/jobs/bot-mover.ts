import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import type { Endpoint } from "comlink";
import { quickMove } from "../../analysis/bots.ts";
import { RemoteSolver, type Thread } from "../../analysis/remote.ts";
import { botId, type Strength } from "../../people/bots.ts";
import { postpone } from "../../store/tables.ts";
import { solverWork } from "../../table/solver-work.ts";
import type { Table } from "../../table/table.ts";
import { problemOf } from "../base/problems.ts";
import type { Services } from "../services.ts";

const RETRY_MS = 2000;
/** The same file from src/ and from dist/. */
const SCRIPT = new URL("../../../dist/server/jobs/solver-worker.js", import.meta.url);

function startThread(ended: (cause: unknown) => void): Thread {
  // A port has a browser's way of listening, and a Node worker does not.
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(SCRIPT, { execArgv: [], workerData: port2, transferList: [port2] });
  let cause: unknown;
  worker.on("error", (error) => {
    cause = error;
  });
  worker.on("exit", () => ended(cause));
  return { endpoint: port1 as MessagePort & Endpoint, stop: () => worker.terminate() };
}

/** Makes bots' moves, through the same command as a person's. A move that fails is tried again. */
export class BotMover {
  readonly #services: Services;
  /** A visitor's own rules can take seconds to solve, and standard games and presets must not wait behind them. */
  readonly #threads = { standard: new RemoteSolver(startThread), house: new RemoteSolver(startThread) };
  readonly #thinking = new Map<string, Promise<void>>();
  #closing = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Never rejects, so a caller need not wait while the bot thinks. */
  moveAt(table: Table, strength: Strength): Promise<void> {
    const moved =
      this.#thinking.get(table.id) ??
      this.#move(table, strength)
        .catch((error: unknown) => this.#tryLater(table, error))
        .finally(() => this.#thinking.delete(table.id));
    this.#thinking.set(table.id, moved);
    return moved;
  }

  async settled(): Promise<void> {
    await Promise.all(this.#thinking.values());
  }

  async close(): Promise<void> {
    this.#closing = true;
    await Promise.all(Object.values(this.#threads).map((thread) => thread.close()));
    await this.settled();
  }

  async #tryLater({ id, seq }: Table, error: unknown): Promise<void> {
    if (this.#closing) return;
    const { store, now, log } = this.#services;
    problemOf(error, log);
    // If this fails too, the move is simply still due.
    await postpone(store.db, id, seq, now() + RETRY_MS).catch(() => {});
  }

  async #move(table: Table, strength: Strength): Promise<void> {
    if (this.#closing) return;
    const { id, game, position, seq } = table;
    const thread = this.#threads[solverWork(table) > 0 ? "house" : "standard"];
    const move =
      quickMove(strength, game, position, Math.random) ?? (await thread.ask("bestMove", game, position)) ?? "";
    await this.#services.tables.act(id, { type: "move", by: { id: botId(strength), gm: false }, move, seq });
  }
}
