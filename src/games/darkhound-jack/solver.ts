import { LRUCache } from "lru-cache";
import { at, sum } from "../../core/lists.ts";
import type { Solver } from "../expert.ts";
import { ROLL } from "../game.ts";
import { sharesOf } from "../shares.ts";
import { afterRound, type Match, REGULAR_ROUNDS, SEATS } from "./match.ts";
import { STAND } from "./notation.ts";
import type { DarkhoundPosition } from "./position.ts";
import { FIRST_NODE, RoundGraph } from "./round-graph.ts";
import { solveRound } from "./solve-round.ts";

/** A round's table is 5 MB and takes some milliseconds to fill again, so only a few are kept. */
const TABLES_KEPT = 4;

/** What is kept of every round that a match can reach. All is by place: the seats playing, from the opener. */
interface SolvedRound {
  readonly key: string;
  readonly graph: RoundGraph;
  readonly gains: Float64Array;
  readonly afterDraw: readonly number[];
  readonly stands: Uint8Array;
  readonly atStart: readonly number[];
}

function placesOf({ playing, opener }: Match): number[] {
  return [...playing.filter((seat) => seat >= opener), ...playing.filter((seat) => seat < opener)];
}

function bySeat(places: readonly number[], values: readonly number[]): number[] {
  return SEATS.map((seat) => values[places.indexOf(seat)] ?? 0);
}

function chancesAt(
  { gains, afterDraw }: Pick<SolvedRound, "gains" | "afterDraw">,
  wins: Float64Array,
  node: number,
): number[] {
  return afterDraw.map(
    (base, place) => base + sum(SEATS.map((winner) => at(wins, node * 3 + winner) * at(gains, place * 3 + winner))),
  );
}

function keyOf(match: Match): string {
  const places = placesOf(match);
  // In a playoff all are level. If the opener has left, the first place opens the next round as well.
  const score = places.map((seat) => (match.round > REGULAR_ROUNDS ? 0 : match.wins[seat]));
  return `${match.round} ${score} ${places[0] === match.opener}`;
}

/** Each place's chance of the match as a round begins, by score. */
export type BetweenRounds = Readonly<Record<string, readonly number[]>>;

/** Every score that can follow this one if nobody leaves. */
export function solveBetweenRounds(start: DarkhoundPosition): BetweenRounds {
  const solver = new DarkhoundSolver({});
  solver.chances(start);
  return solver.solved;
}

export class DarkhoundSolver implements Solver<DarkhoundPosition> {
  readonly #between: BetweenRounds;
  readonly #graphs: RoundGraph[] = [];
  readonly #rounds = new Map<string, SolvedRound>();
  readonly #tables = new LRUCache<string, Float64Array>({ max: TABLES_KEPT });

  /** With the scores that follow known, an answer takes one pass over a round. Any that is missing is solved. */
  constructor(between: BetweenRounds) {
    this.#between = between;
  }

  get solved(): BetweenRounds {
    return Object.fromEntries([...this.#rounds].map(([key, { atStart }]) => [key, atStart]));
  }

  chances(position: DarkhoundPosition): number[] {
    if (position.toMove === null) return sharesOf(position.winners, SEATS.length);
    const { round, node, places } = this.#locate(position);
    if (node === round.graph.start) return bySeat(places, round.atStart);
    return bySeat(places, chancesAt(round, this.#tableOf(round).wins, node));
  }

  best(position: DarkhoundPosition): string {
    const { round, node } = this.#locate(position);
    return at(round.stands, node >> 3) & (1 << (node & 7)) ? STAND : ROLL;
  }

  /** Whether any play leads to these hands. */
  canArise(position: DarkhoundPosition): boolean {
    return this.#locate(position).node >= FIRST_NODE;
  }

  #locate(position: DarkhoundPosition): { round: SolvedRound; node: number; places: number[] } {
    const round = this.#solve(position);
    const places = placesOf(position);
    const hands = places.map((seat) => at(position.hands, seat));
    return { round, places, node: round.graph.find(hands, places.indexOf(position.toMove ?? 0)) };
  }

  #chancesBetweenRounds(match: Match): number[] {
    return match.winners.length > 0
      ? sharesOf(match.winners, SEATS.length)
      : bySeat(placesOf(match), this.#between[keyOf(match)] ?? this.#solve(match).atStart);
  }

  #solve(match: Match): SolvedRound {
    const [places, key] = [placesOf(match), keyOf(match)];
    const known = this.#rounds.get(key);
    if (known) return known;

    const after = (winner: number | null): number[] => {
      const chances = this.#chancesBetweenRounds(afterRound(match, winner));
      return places.map((seat) => at(chances, seat));
    };
    const afterDraw = after(null);
    const gains = new Float64Array(9);
    for (const [winner, seat] of places.entries()) {
      for (const [place, chance] of after(seat).entries()) gains[place * 3 + winner] = chance - at(afterDraw, place);
    }
    const graph = this.#graphs[places.length] ?? new RoundGraph(places.length);
    this.#graphs[places.length] = graph;
    const { wins, stands = new Uint8Array() } = this.#tableOf({ key, graph, gains });
    const round = { key, graph, gains, afterDraw, stands, atStart: chancesAt({ gains, afterDraw }, wins, graph.start) };
    this.#rounds.set(key, round);
    return round;
  }

  /** `stands` comes only with a table that had to be filled. */
  #tableOf({ key, graph, gains }: Pick<SolvedRound, "key" | "graph" | "gains">): {
    wins: Float64Array;
    stands?: Uint8Array;
  } {
    let stands: Uint8Array | undefined;
    let wins = this.#tables.get(key);
    if (!wins) {
      // The table that drops out lends its memory.
      const dropped = this.#tables.size === TABLES_KEPT ? this.#tables.pop() : undefined;
      wins = dropped && dropped.length >= graph.size * 3 ? dropped : new Float64Array(graph.size * 3);
      stands = solveRound(graph, gains, wins);
      this.#tables.set(key, wins);
    }
    return { wins, stands };
  }
}
