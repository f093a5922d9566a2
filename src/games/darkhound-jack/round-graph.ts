// biome-ignore-all lint/style/noNonNullAssertion: the inner loops index typed arrays within their bounds

import { bustingFaces, type Hand, JACK, MAX_ROLLS, SIDES, statusAfterRoll } from "./hand.ts";

/** Nodes 0, 1 and 2 are the round won by that place, counting from the opener. */
const DRAW = 3;
export const FIRST_NODE = 4;

// A hand is one number: gone, a stand on 1 to 20, or still rolling with so many rolls and such a total.
const GONE = 0;
const ROLLING = JACK;
const CODES = ROLLING + MAX_ROLLS * JACK;

function codeOf({ status, rolls, total }: Hand): number {
  if (status === "rolling") return ROLLING + rolls.length * JACK + total;
  return status === "stood" ? total : GONE;
}

/** The nodes that differ only in the mover's total, from the least up. They share their edges, so there are few. */
export interface Row {
  readonly mover: number;
  readonly first: number;
  readonly size: number;
  /** Where a roll leads, for each total that it can make. The row's nth node has the nth and the next ten. */
  readonly rolled: readonly number[];
  /** Where a stand leads from each node. Empty before a first roll. */
  readonly stood: readonly number[];
}

/**
 * Every position of a round, whatever the score. A beaten stand counts as a bust, which makes many positions one.
 * A row comes after all that it leads to, so one pass in order solves them all.
 */
export class RoundGraph {
  readonly start: number;
  readonly rows: Row[] = [];
  size = FIRST_NODE;
  /** Each row's first node, by the mover, how often they have rolled, and the other two hands. */
  readonly #firsts = new Int32Array(3 * MAX_ROLLS * CODES * CODES);

  constructor(players: number) {
    this.start = this.#visit(ROLLING, ROLLING, players === 3 ? ROLLING : GONE, 0, true);
  }

  /** The node for these hands, in order from the opener; 0 if no round leads there. */
  find(hands: readonly Hand[], mover: number): number {
    const [a = GONE, b = GONE, c = GONE] = hands.map(codeOf);
    return this.#visit(a, b, c, mover, false);
  }

  /** The node at which the first place from `from` that is still rolling is to move. It allocates nothing. */
  #visit(first: number, second: number, third: number, from: number, grow: boolean): number {
    const top = Math.max(first < ROLLING ? first : 0, second < ROLLING ? second : 0, third < ROLLING ? third : 0);
    const a = first < top ? GONE : first;
    const b = second < top ? GONE : second;
    const c = third < top ? GONE : third;
    if (a < ROLLING && b < ROLLING && c < ROLLING) {
      if (top === GONE || a + b + c > top) return DRAW;
      return a === top ? 0 : b === top ? 1 : 2;
    }
    let mover = from % 3;
    while ((mover === 0 ? a : mover === 1 ? b : c) < ROLLING) mover = (mover + 1) % 3;
    const own = (mover === 0 ? a : mover === 1 ? b : c) - ROLLING;
    const total = own % JACK;
    const rolls = Math.floor(own / JACK);
    const key = ((mover * MAX_ROLLS + rolls) * CODES + (mover === 0 ? b : a)) * CODES + (mover === 2 ? b : c);
    if (grow) this.#firsts[key] ||= this.#addRow(a, b, c, mover, rolls);
    const isKnown = this.#firsts[key] !== 0 && total >= rolls && total <= rolls * SIDES;
    return isKnown ? this.#firsts[key]! + total - rolls : 0;
  }

  #addRow(a: number, b: number, c: number, mover: number, rolls: number): number {
    const after = (own: number): number =>
      this.#visit(mover === 0 ? own : a, mover === 1 ? own : b, mover === 2 ? own : c, mover + 1, true);
    const most = Math.min(rolls * SIDES, JACK - 1);
    const bust = bustingFaces(most) > 0 ? after(GONE) : 0;
    const rolled: number[] = [];
    const stood: number[] = [];
    for (let total = rolls + 1; total <= most + SIDES; total++) {
      const status = statusAfterRoll(total, rolls + 1);
      rolled.push(
        status === "rolling" ? after(ROLLING + (rolls + 1) * JACK + total) : status === "bust" ? bust : mover,
      );
    }
    for (let total = Math.max(rolls, 1); total <= most; total++) stood.push(after(total));
    const row = { mover, first: this.size, size: most - rolls + 1, rolled, stood };
    this.rows.push(row);
    this.size += row.size;
    return row.first;
  }
}
