// biome-ignore-all lint/style/noNonNullAssertion: the inner loop indexes typed arrays within their bounds
import { MARGIN } from "../expert.ts";
import { SIDES } from "./hand.ts";
import type { RoundGraph, Row } from "./round-graph.ts";

function solveRow(row: Row, gains: Float64Array, wins: Float64Array, stands: Uint8Array): void {
  const { mover, first, size, rolled, stood } = row;
  // Test runners turn each use of an import into a call, which would make this loop five times slower.
  const sides = SIDES;
  const margin = MARGIN;
  for (let nth = 0; nth < size; nth++) {
    const node = first + nth;
    let a = 0;
    let b = 0;
    let c = 0;
    for (let face = 0; face < sides; face++) {
      const next = rolled[nth + face]! * 3;
      a += wins[next]!;
      b += wins[next + 1]!;
      c += wins[next + 2]!;
    }
    a /= sides;
    b /= sides;
    c /= sides;
    if (nth < stood.length) {
      const next = stood[nth]! * 3;
      const byA = wins[next]! - a;
      const byB = wins[next + 1]! - b;
      const byC = wins[next + 2]! - c;
      const forMatch = byA * gains[3 * mover]! + byB * gains[3 * mover + 1]! + byC * gains[3 * mover + 2]!;
      const forRound = mover === 0 ? byA : mover === 1 ? byB : byC;
      // Where the match is indifferent the round decides, and then rolling.
      if (forMatch > margin || (forMatch >= -margin && forRound > margin)) {
        a = wins[next]!;
        b = wins[next + 1]!;
        c = wins[next + 2]!;
        stands[node >> 3]! |= 1 << (node & 7);
      }
    }
    wins[node * 3] = a;
    wins[node * 3 + 1] = b;
    wins[node * 3 + 2] = c;
  }
}

/**
 * Fills `wins` with each place's chance of winning the round from every node, and returns a bit for each node at which
 * the mover stands. `gains[3 * place + winner]` is how much better than a draw that winner is for that place's match.
 */
export function solveRound({ size, rows }: RoundGraph, gains: Float64Array, wins: Float64Array): Uint8Array {
  const stands = new Uint8Array((size >> 3) + 1);
  wins.set([1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]);
  for (const row of rows) solveRow(row, gains, wins, stands);
  return stands;
}
