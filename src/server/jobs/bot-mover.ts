import { quickMove } from "../../analysis/bots.ts";
import { botId, type Strength } from "../../people/bots.ts";
import { postpone } from "../../store/tables.ts";
import { solverWork } from "../../table/solver-work.ts";
import type { Table } from "../../table/table.ts";
import { problemOf } from "../base/problems.ts";
import type { Services } from "../services.ts";
import { SolverThread } from "./solver-thread.ts";

const RETRY_MS = 2000;

/** Makes bots' moves, through the same command as a person's. A move that fails is tried again. */
export class BotMover {
  readonly #services: Services;
  /** A visitor's own rules can take seconds to solve, and standard games and presets must not wait behind them. */
  readonly #threads = { standard: new SolverThread(), house: new SolverThread() };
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
    const move = quickMove(strength, game, position, Math.random) ?? (await thread.best(game, position));
    await this.#services.tables.act(id, { type: "move", by: { id: botId(strength), gm: false }, move, seq });
  }
}
