import { quickMove } from "../../analysis/bots.ts";
import { botId, type Strength } from "../../people/bots.ts";
import type { Table } from "../../table/table.ts";
import { Problem, problemOf } from "../http/problems.ts";
import type { Services } from "../services.ts";
import { Oracle } from "./oracle.ts";

/** Makes bots' moves, through the same command as a person's. A move that fails is still due, and is tried again. */
export class BotHands {
  readonly #services: Services;
  /** Heavy house rules take seconds to solve, and standard games must not wait behind them. */
  readonly #oracles = { standard: new Oracle(), house: new Oracle() };
  readonly #thinking = new Map<string, Promise<void>>();
  #closing = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Returns at once, so that one bot's thinking holds up no other table. */
  moveAt(table: Table, strength: Strength): void {
    if (this.#thinking.has(table.id)) return;
    const moved = this.#move(table, strength).catch((error: unknown) => {
      if (!this.#closing && !(error instanceof Problem)) problemOf(error, this.#services.log);
    });
    this.#thinking.set(
      table.id,
      moved.finally(() => this.#thinking.delete(table.id)),
    );
  }

  async settled(): Promise<void> {
    await Promise.all(this.#thinking.values());
  }

  async close(): Promise<void> {
    this.#closing = true;
    await Promise.all(Object.values(this.#oracles).map((oracle) => oracle.close()));
    await this.settled();
  }

  async #move({ id, game, position, seq }: Table, strength: Strength): Promise<void> {
    const oracle = this.#oracles[game.choice.rules ? "house" : "standard"];
    const move = quickMove(strength, game, position, Math.random) ?? (await oracle.best(game, position));
    await this.#services.tables.act(id, { type: "move", by: { id: botId(strength), gm: false }, move, seq });
  }
}
