import { at, sum } from "../../core/lists.ts";
import { addTurn, BUST_SCORE, EMPTY_HAND, type Hand, isBust, scoreOf } from "./hand.ts";
import { type HouseRules, hundredths } from "./house-rules.ts";

/** One round with no opponent, played for the best average score. */
export class SoloSolver {
  readonly #rules: HouseRules;
  readonly #known = new Map<number, number>();

  constructor(rules: HouseRules) {
    this.#rules = rules;
  }

  /** The hand that best play makes, seeing each roll only as it comes. Of equal choices, the smallest. */
  play(faces: readonly number[]): Hand {
    const rules = this.#rules;
    return faces.reduce((hand, face) => {
      const values = this.#options(hand.turns.length, hundredths(hand.total), face);
      const best = values.findIndex((value) => value >= Math.max(...values) - 1e-9);
      return addTurn(rules, hand, face, at(rules.multipliers, best));
    }, EMPTY_HAND);
  }

  /** By multiplier, the average score that best play reaches after taking this roll so. */
  options(turns: number, total: number, face: number): number[] {
    return this.#options(turns, hundredths(total), face).map((value) => value / 100);
  }

  #options(turns: number, total: number, face: number): number[] {
    return this.#rules.multipliers.map((by) => this.#value(turns + 1, total + face * hundredths(by)));
  }

  #value(turns: number, total: number): number {
    const { rolls, faces } = this.#rules;
    if (isBust(this.#rules, total / 100)) return BUST_SCORE;
    if (turns === rolls) return total;
    const key = total * rolls + turns;
    const value =
      this.#known.get(key) ?? sum(faces.map((face) => Math.max(...this.#options(turns, total, face)))) / faces.length;
    this.#known.set(key, value);
    return value;
  }
}

/** The best hand that these rolls allow, knowing them all. */
export function hindsight(rules: HouseRules, faces: readonly number[]): Hand {
  let hands = [EMPTY_HAND];
  for (const face of faces) {
    const next = hands.flatMap((hand) => rules.multipliers.map((by) => addTurn(rules, hand, face, by)));
    const safe = next.filter(({ bust }) => !bust);
    hands = safe.length > 0 ? [...new Map(safe.map((hand) => [hand.total, hand])).values()] : next.slice(0, 1);
  }
  return hands.reduce((best, hand) => (scoreOf(hand) > scoreOf(best) ? hand : best));
}
