// Finds choices of a given kind in whole games of Target 100. A change here changes a challenge that is under way.
import { at, range, replaced } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import { rollDie } from "../../dice/word.ts";
import type { Game, Step } from "../../games/game.ts";
import { play } from "../../games/play.ts";
import { addTurn, EMPTY_HAND } from "../../games/target-100/hand.ts";
import { multiplierOf } from "../../games/target-100/house-rules.ts";
import type { TargetPosition } from "../../games/target-100/position.ts";
import type { TargetGame } from "../../games/target-100/referee.ts";
import { advise, bestMove, chancesAfter } from "../odds.ts";
import type { Dilemma } from "../puzzles.ts";
import { seededWords } from "../seeded.ts";
import { stepFor } from "../simulation.ts";

/** At a "thumb" twist the rule of thumb is wrong. At a "rival" twist it is too, and the other hand decides. */
export type Twist = "thumb" | "rival";

export interface Wanted {
  readonly best: string;
  /** With none, the rule of thumb is right. */
  readonly twist: Twist | null;
}

export interface Search {
  readonly seed: number;
  /** How much better the best move is, in chances of the whole game. */
  readonly gap: readonly [least: number, most: number];
  readonly wanted: readonly Wanted[];
}

/** The games that a search may play before it is taken for a bug. */
const MAX_GAMES = 100_000;

/** How many other hands the rival is dealt, to see whether theirs matters. */
const OTHER_HANDS = 7;

/** The same choice, had the rival rolled other dice and played them by the rule of thumb. */
export function withOtherRival(game: TargetGame, position: TargetPosition, nextWord: () => number): TargetPosition {
  const rival = 1 - (position.toMove ?? 0);
  const hand = at(position.hands, rival).turns.reduce((before) => {
    const face = rollDie(game.faces, nextWord);
    const move = game.ruleOfThumb({ ...position, toMove: rival, face, hands: replaced(position.hands, rival, before) });
    return addTurn(game.rules, before, face, multiplierOf(move));
  }, EMPTY_HAND);
  return { ...position, hands: replaced(position.hands, rival, hand) };
}

/** Mostly sensible, but now and then timid or wild, so that every kind of hand comes up. */
function looseMove(game: TargetGame, position: TargetPosition, nextWord: () => number): string {
  const { legal } = position;
  const mood = legal.length === 1 ? 0 : nextWord() % 8;
  if (mood === 0) return at(legal, nextWord() % legal.length);
  return game.ruleOfThumb(position, mood === 1 ? nextWord() / 2 ** 32 : undefined);
}

/** Plays a game, and gives its steps and each position at which the die is to be rolled. */
function playGame(game: TargetGame, nextWord: () => number): { steps: Step[]; turns: [number, TargetPosition][] } {
  const steps: Step[] = [];
  const turns: [number, TargetPosition][] = [];
  for (let position = game.start; position.toMove !== null; ) {
    if (position.face === null) turns.push([steps.length, position]);
    const step = stepFor(game, looseMove(game, position, nextWord), nextWord);
    steps.push(step);
    position = unwrap(play(game, position, step));
  }
  return { steps, turns };
}

/** The list, begun anywhere. */
function rotated<Item>(list: readonly Item[], nextWord: () => number): Item[] {
  const from = nextWord() % list.length;
  return [...list.slice(from), ...list.slice(0, from)];
}

/**
 * One choice for each that is wanted, each from a game of its own, and no two with the same hand and roll. At none
 * does a move bust at once, which would be no question.
 */
export function findChoices(anyGame: Game, { seed, gap: [least, most], wanted }: Search): Dilemma[] {
  const game = anyGame as TargetGame;
  const nextWord = seededWords(seed);
  const found: (Dilemma | null)[] = wanted.map(() => null);
  const seen = new Set<string>();

  function slotFor(position: TargetPosition): number {
    const thumb = game.ruleOfThumb(position);
    const isOpen = ({ best, twist }: Wanted, slot: number): boolean => !found[slot] && (best !== thumb) === !!twist;
    // The solver is asked last, since it is the slowest.
    if (!wanted.some(isOpen)) return -1;
    const chances = position.legal.map((move) => at(chancesAfter(game, position, move), position.toMove ?? 0));
    const gap = Math.max(...chances) - Math.min(...chances);
    if (gap < least || gap >= most) return -1;
    const best = bestMove(game, position);
    const slot = wanted.findIndex((each, index) => each.best === best && isOpen(each, index));
    if (wanted[slot]?.twist !== "rival") return slot;
    const alike = range(OTHER_HANDS).filter(() => bestMove(game, withOtherRival(game, position, nextWord)) === best);
    return alike.length < OTHER_HANDS / 2 ? slot : -1;
  }

  /** Any turn of the game may give it, with any roll. */
  function takeOneFrom({ steps, turns }: ReturnType<typeof playGame>): void {
    for (const [count, before] of rotated(turns, nextWord)) {
      const hand = at(before.hands, before.toMove ?? 0);
      for (const face of rotated(game.faces, nextWord)) {
        if (addTurn(game.rules, hand, face, Math.max(...game.rules.multipliers)).bust) continue;
        const [position, key] = [game.roll(before, face), `${hand.turns.length} ${hand.total} ${face}`];
        const slot = seen.has(key) ? -1 : slotFor(position);
        if (slot === -1) continue;
        found[slot] = { steps: [...steps.slice(0, count), { kind: "roll", face }], advice: advise(game, position) };
        seen.add(key);
        return;
      }
    }
  }

  for (let games = 0; games < MAX_GAMES; games++) {
    takeOneFrom(playGame(game, nextWord));
    if (found.every((each) => each !== null)) return found;
  }
  throw new Error(`No such choices in ${MAX_GAMES} games`);
}
