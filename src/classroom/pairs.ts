// Pair play: the two-player game within a class. The lesson waits meanwhile, and each child's work is kept apart.
import { HOUR_MS } from "../core/durations.ts";
import { at, range, replaced } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import type { TurnStep } from "../games/game.ts";
import { play, replay, trace } from "../games/play.ts";
import { type HouseRules, moveFor, pointsOf } from "../games/target-100/house-rules.ts";
import { SEATS, type TargetPosition } from "../games/target-100/position.ts";
import { target100 } from "../games/target-100/referee.ts";
import type { PairEvent } from "./events.ts";
import type { ClassState } from "./state.ts";
import { type Asked, withAnswer } from "./sums.ts";
import type { LessonWork, Work } from "./work.ts";

/** After the last pairing. Pair play that was never ended must not go on at home, under a partner's name. */
export const PAIRS_LAST_MS = 2 * HOUR_MS;

export interface Pair {
  /** By seat. A pupil with no partner plays the computer, which has the second. */
  readonly pupils: readonly number[];
  /** The `seq` at which the game on their board began. */
  readonly game: number;
  /** That game so far: a face, its multiplier, the next face, and so on. */
  readonly steps: readonly number[];
  readonly position: TargetPosition;
  /** By seat, the games that they have won before it. */
  readonly won: readonly number[];
  /** Which of them is signed in on the device that made the last move. */
  readonly device?: number | undefined;
}

type PairWork = Required<Pick<Work, "choices" | "sums" | "rounds">>;

export interface PairPlay {
  readonly at: number;
  readonly until: number;
  readonly pairs: readonly Pair[];
  /** By pupil, with every partner that they have had. */
  readonly works: ReadonlyMap<number, PairWork>;
}

const NO_WORK: PairWork = { choices: [], sums: [], rounds: [] };

/** Undefined unless the class is playing in pairs now. */
export function pairsAt({ pairPlay }: ClassState, now: number): readonly Pair[] | undefined {
  return pairPlay && now < pairPlay.until ? pairPlay.pairs : undefined;
}

export function pairOf(pairs: readonly Pair[] | undefined, pupil: number): Pair | undefined {
  return pairs?.find(({ pupils }) => pupils.includes(pupil));
}

export function workOfPupil({ pairPlay }: Pick<ClassState, "pairPlay">, pupil: number): PairWork {
  return pairPlay?.works.get(pupil) ?? NO_WORK;
}

export function stepFor(value: number, index: number): TurnStep {
  return index % 2 === 0 ? { kind: "roll", face: value } : { kind: "choice", move: moveFor(value) };
}

export function positionAfter(rules: HouseRules, steps: readonly number[]): TargetPosition {
  return unwrap(replay(target100(rules), steps.map(stepFor)));
}

/** By seat, with the game on their board. */
export function gamesWon({ won, position: { winners } }: Pair): number[] {
  return won.map((games, seat) => games + Number(winners.length === 1 && winners[0] === seat));
}

/** The sum of a pupil's last choice, and that choice's step. It is open until they roll again. */
export function openSum(state: ClassState, pair: Pair, pupil: number): { step: number; asked: Asked } | undefined {
  const seat = pair.pupils.indexOf(pupil);
  const positions = unwrap(trace(target100(state.rules), pair.steps.map(stepFor)));
  const step = range(pair.steps.length).findLast((index) => at(positions, index).toMove === seat);
  if (step === undefined) return undefined;
  const { face, hands } = at(positions, step);
  const { total, turns, bust } = at(hands, seat);
  if (face === null || bust) return undefined;
  const round = workOfPupil(state, pupil).rounds.length - 1;
  return { step, asked: { round, turn: turns.length, total, points: pointsOf(face, at(pair.steps, step)) } };
}

function newPair({ rules, seq }: ClassState, pupils: readonly number[], won = SEATS.map(() => 0)): Pair {
  return { pupils, game: seq, steps: [], position: positionAfter(rules, []), won };
}

/** Their partner starts a game with the computer. What both have done stays in their own work. */
export function unpaired(state: ClassState, pupil: number): ClassState {
  const { pairPlay } = state;
  if (!pairPlay) return state;
  const pairs = pairPlay.pairs.flatMap((pair) => {
    const rest = pair.pupils.filter((id) => id !== pupil);
    return rest.length === pair.pupils.length ? pair : rest.length > 0 ? newPair(state, rest) : [];
  });
  return { ...state, pairPlay: { ...pairPlay, pairs } };
}

/** For an erasure. */
export function withoutPairWork(state: ClassState, pupil: number): ClassState {
  const { pairPlay } = state;
  if (!pairPlay) return state;
  const works = new Map([...pairPlay.works].filter(([id]) => id !== pupil));
  return unpaired({ ...state, pairPlay: { ...pairPlay, works } }, pupil);
}

/** A pupil's first choice of a round has a time. */
function withChoice(
  work: PairWork,
  position: TargetPosition,
  event: { steps: readonly number[]; at?: number },
  adding: boolean,
): PairWork {
  const { toMove, face, hands, round, wins } = position;
  const seat = toMove ?? 0;
  const turn = at(hands, seat).turns.length;
  const index = work.rounds.length - Number(turn > 0);
  const { faces = [], addingAt = [], rival, times } = work.rounds[index] ?? {};
  const played = {
    times: event.at === undefined ? times : [[0, event.at] as const],
    faces: [...faces, face ?? 0],
    addingAt: adding ? [...addingAt, turn] : addingAt,
    rival: { seat, round, wins, totals: [...(rival?.totals ?? []), at(hands, 1 - seat).total] },
  };
  return {
    ...work,
    rounds: [...work.rounds.slice(0, index), played],
    choices: [...work.choices.slice(0, index), [...(work.choices[index] ?? []), at(event.steps, 0)]],
  };
}

/** `state` has the event's `seq` already. */
export function evolvePairs(state: ClassState, event: PairEvent): PairPlay | undefined {
  const { rules, pairPlay, switches } = state;
  if (event.type === "paired") {
    const before = pairsAt(state, event.at);
    const pairs = event.pairs.map(
      (pupils) => before?.find((pair) => `${pair.pupils}` === `${pupils}`) ?? newPair(state, pupils),
    );
    return { at: event.at, works: new Map(), ...(before && pairPlay), until: event.at + PAIRS_LAST_MS, pairs };
  }
  if (event.type === "pairs-ended" || !pairPlay) return undefined;
  const withWork = (pupil: number, work: PairWork): PairPlay["works"] => new Map(pairPlay.works).set(pupil, work);
  if (event.type === "pair-answered") {
    const work = workOfPupil(state, event.pupil);
    const sums = withAnswer(rules, work.sums, event.asked, event.answer);
    return { ...pairPlay, works: withWork(event.pupil, { ...work, sums }) };
  }
  const index = pairPlay.pairs.findIndex(({ pupils }) => pupils.includes(event.pupil));
  const pair = at(pairPlay.pairs, index);
  const withPair = (next: Pair): PairPlay => ({
    ...pairPlay,
    pairs: replaced(pairPlay.pairs, index, { ...next, device: event.device }),
  });
  if (event.type === "pair-restarted") return withPair(newPair(state, pair.pupils, gamesWon(pair)));
  const game = target100(rules);
  const position = event.steps.reduce(
    (before, value, later) => unwrap(play(game, before, stepFor(value, pair.steps.length + later))),
    pair.position,
  );
  const moved = withPair({ ...pair, steps: [...pair.steps, ...event.steps], position });
  if (pair.position.face === null) return moved;
  const work = withChoice(workOfPupil(state, event.pupil), pair.position, event, switches.adding);
  return { ...moved, works: withWork(event.pupil, work) };
}

/** Pair play as the report reads it, once anyone has made a choice. Every pupil has rolls of their own. */
export function pairWorkIn({ pairPlay, rules }: ClassState): LessonWork | undefined {
  if (!pairPlay || pairPlay.works.size === 0) return undefined;
  const { at, works } = pairPlay;
  const adding = [...works.values()].some(({ rounds }) => rounds.some(({ addingAt }) => addingAt?.length));
  return { record: { kind: "pairs", at, rules, adding, rounds: [] }, works };
}
