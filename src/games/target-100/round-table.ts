// biome-ignore-all lint/style/noNonNullAssertion: the inner loops index typed arrays within their bounds
import { at, range, sum } from "../../core/lists.ts";
import { BUST_SCORE, type Hand } from "./hand.ts";
import { type HouseRules, hundredths } from "./house-rules.ts";
import { reachableTotals } from "./totals.ts";

/** The opener's chances in the match when the round is won, tied or lost. */
export interface Stakes {
  readonly won: number;
  readonly tied: number;
  readonly lost: number;
}

/**
 * Solves a round backwards, turn by turn. A hand is a place in the list of totals for its number of turns, with a
 * bust as one place more. Each turn has a grid of the opener's chances: the mover's hand by the other's.
 */
export class RoundTables {
  readonly #rules: HouseRules;
  readonly #places: Map<number, number>[];
  /** For each number of turns: the place that each hand, face and multiplier leads to. */
  readonly #next: Int32Array[];

  constructor(rules: HouseRules) {
    const totals = reachableTotals(rules);
    this.#rules = rules;
    this.#places = totals.map((list) => new Map(list.map((total, place) => [total, place])));
    const points = rules.faces.flatMap((face) => rules.multipliers.map((by) => face * hundredths(by)));
    this.#next = totals.slice(0, -1).map((list, turns) => {
      const after = at(this.#places, turns + 1);
      const hands = [...list, Number.POSITIVE_INFINITY];
      return Int32Array.from(hands.flatMap((total) => points.map((added) => after.get(total + added) ?? after.size)));
    });
  }

  get cells(): number {
    return sum(range(2 * this.#rules.rolls + 1).map((turn) => this.#width(turn >> 1) * this.#width((turn + 1) >> 1)));
  }

  solve(stakes: Stakes): Float64Array[] {
    const grids = [this.#lastGrid(stakes)];
    for (let turn = 2 * this.#rules.rolls - 1; turn >= 0; turn--) grids.unshift(this.#gridBefore(turn, at(grids, 0)));
    return grids;
  }

  /** The opener's chances before the next roll. */
  lookUp(grids: readonly Float64Array[], opener: Hand, second: Hand): number {
    const turn = opener.turns.length + second.turns.length;
    const [mover, other] = turn % 2 === 0 ? [opener, second] : [second, opener];
    return at(at(grids, turn), this.#placeOf(mover) * this.#width(other.turns.length) + this.#placeOf(other));
  }

  #placeOf({ turns, total }: Hand): number {
    const places = at(this.#places, turns.length);
    return places.get(hundredths(total)) ?? places.size;
  }

  #width(turns: number): number {
    return at(this.#places, turns).size + 1;
  }

  #lastGrid({ won, tied, lost }: Stakes): Float64Array {
    const scores = [...at(this.#places, this.#rules.rolls).keys(), BUST_SCORE];
    const grid = new Float64Array(scores.length ** 2);
    let cell = 0;
    for (const own of scores) for (const other of scores) grid[cell++] = own > other ? won : own < other ? lost : tied;
    return grid;
  }

  #gridBefore(turn: number, later: Float64Array): Float64Array {
    const [turns, sides, choices] = [turn >> 1, this.#rules.faces.length, this.#rules.multipliers.length];
    const next = at(this.#next, turns);
    const [movers, others, laterWidth] = [this.#width(turns), this.#width((turn + 1) >> 1), this.#width(turns + 1)];
    // The opener wants the most, and the other the least.
    const sign = turn % 2 === 0 ? 1 : -1;
    const grid = new Float64Array(movers * others);
    for (let other = 0; other < others; other++) {
      const row = other * laterWidth;
      for (let mover = 0, option = 0; mover < movers; mover++) {
        let total = 0;
        for (let side = 0; side < sides; side++) {
          let best = -1;
          for (let choice = 0; choice < choices; choice++) {
            const value = sign * later[row + next[option++]!]!;
            if (value > best) best = value;
          }
          total += best;
        }
        grid[mover * others + other] = (sign * total) / sides;
      }
    }
    return grid;
  }
}
