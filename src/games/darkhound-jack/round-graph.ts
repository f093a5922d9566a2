// biome-ignore-all lint/style/noNonNullAssertion: the inner loops index typed arrays within their bounds

import { type Hand, JACK, MAX_ROLLS, SIDES, statusAfterRoll } from "./hand.ts";

/** Nodes 0, 1 and 2 are the round won by that place, counting from the opener. */
const DRAW = 3;
export const FIRST_NODE = 4;

/** A node's edges: one for each face, then one for standing, which is -1 before a first roll. */
export const EDGES = SIDES + 1;

// A hand is one number: gone, a stand on 1 to 20, or still rolling with so many rolls and such a total.
const GONE = 0;
const ROLLING = JACK;
const CODES = ROLLING + MAX_ROLLS * JACK;

function codeOf({ status, rolls, total }: Hand): number {
  if (status === "rolling") return ROLLING + rolls.length * JACK + total;
  return status === "stood" ? total : GONE;
}

/** In place of a hand: the roll has won the round. */
const WON = -1;

/** What each hand that is still rolling becomes, in the order of a node's edges. */
const MOVED = new Int16Array(CODES * EDGES);
for (let code = ROLLING; code < CODES; code++) {
  const [rolls, total] = [Math.floor((code - ROLLING) / JACK), code % JACK];
  for (let face = 1; face <= SIDES; face++) {
    const status = statusAfterRoll(total + face, rolls + 1);
    MOVED[code * EDGES + face - 1] = status === "rolling" ? code + JACK + face : status === "bust" ? GONE : WON;
  }
  MOVED[code * EDGES + SIDES] = total;
}

/**
 * Every position of a round, whatever the score. A beaten stand counts as a bust, which makes many positions one.
 * A node comes after all that it leads to, so one pass in order solves them all.
 */
export class RoundGraph {
  readonly start: number;
  size = FIRST_NODE;
  movers = new Uint8Array(1024);
  edges = new Int32Array(1024 * EDGES);
  /** Node numbers, in a row for each mover and first two hands, made as it is needed. */
  readonly #index: (Int32Array | undefined)[] = Array(3 * CODES * CODES);

  /** The edges of the nodes that are being added, one within another. A round has a move for each roll and stand. */
  readonly #unfinished = new Int32Array(3 * (MAX_ROLLS + 1) * EDGES);
  #depth = 0;

  constructor(players: number) {
    this.start = this.#visit(ROLLING, ROLLING, players === 3 ? ROLLING : GONE, 0, true);
  }

  /** The node for these hands, in order from the opener; 0 if no round leads there. */
  find(hands: readonly Hand[], mover: number): number {
    const [a = GONE, b = GONE, c = GONE] = hands.map(codeOf);
    return this.#visit(a, b, c, mover, false);
  }

  /** The node at which the first place from `from` that is still rolling is to move. */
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
    const key = (mover * CODES + a) * CODES + b;
    const known = this.#index[key]?.[c] ?? 0;
    if (known !== 0 || !grow) return known;
    const node = this.#add(a, b, c, mover);
    this.#index[key] ??= new Int32Array(CODES);
    this.#index[key][c] = node;
    return node;
  }

  /** It runs 200,000 times before a first answer, so it allocates nothing. */
  #add(a: number, b: number, c: number, mover: number): number {
    const own = mover === 0 ? a : mover === 1 ? b : c;
    const first = this.#depth++ * EDGES;
    for (let edge = 0; edge < EDGES; edge++) {
      const code = MOVED[own * EDGES + edge]!;
      let next = mover;
      if (own === ROLLING && edge === EDGES - 1) next = -1;
      else if (code !== WON)
        next = this.#visit(mover === 0 ? code : a, mover === 1 ? code : b, mover === 2 ? code : c, mover + 1, true);
      this.#unfinished[first + edge] = next;
    }
    this.#depth--;
    if (this.size === this.movers.length) this.#makeRoom();
    this.movers[this.size] = mover;
    for (let edge = 0; edge < EDGES; edge++) this.edges[this.size * EDGES + edge] = this.#unfinished[first + edge]!;
    return this.size++;
  }

  #makeRoom(): void {
    const { movers, edges } = this;
    this.movers = new Uint8Array(movers.length * 2);
    this.movers.set(movers);
    this.edges = new Int32Array(edges.length * 2);
    this.edges.set(edges);
  }
}
