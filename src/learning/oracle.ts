// Oracle's challenge: ten choices, scored only on matching perfect play. The functions here change a draft.
import { seededWords } from "../analysis/seeded.ts";
import type { Search, Twist, Wanted } from "../analysis/target-100/choices.ts";
import { at, range } from "../core/lists.ts";
import { moveFor } from "../games/target-100/house-rules.ts";

export type { Wanted };

export const [ADD, MULTIPLY] = [moveFor(1), moveFor(10)];

const CHOICES = 10;

/** Scores: one that wins a star, one that keeps those won, and one that steps back a level. */
export const GOOD = 9;
const [NEAR, POOR] = [8, 4];

/** Stars that pass a level. A guesser scores nine once in 93 tries, so one would not do. */
export const STARS = 3;

/** Each level's least gap in chances, which is the next one's most. A gap of 0.01 still shows in whole percents. */
const LEVELS: readonly (readonly [gap: number, twist: Twist | null])[] = [
  [0.3, null],
  [0.22, null],
  [0.16, null],
  [0.12, null],
  [0.09, null],
  [0.07, null],
  [0.055, "thumb"],
  [0.04, "thumb"],
  [0.03, "thumb"],
  [0.022, "rival"],
  [0.015, "rival"],
  [0.01, "rival"],
];

export const ORACLE_LEVELS = LEVELS.length;

export interface Challenge {
  seed: number;
  /** As they were when it began. */
  level: number;
  stars: number;
  answers: string[];
}

export interface OracleProgress {
  /** The level to be tried next, from 1, and the highest that has been passed. */
  level: number;
  best: number;
  /** Won at this level. */
  stars: number;
  /** When a challenge last ended. Of two copies, the later stands. */
  at: number;
  /** The latest challenge, which is under way until it has all its answers. */
  challenge?: Challenge | undefined;
}

export type Outcome = "passed" | "star" | "near" | "missed" | "back";

export function newOracleProgress(): OracleProgress {
  return { level: 1, best: 0, stars: 0, at: 0 };
}

/** Ten tosses. The first eight have two or more of each side, so no habit scores nine, and the last two are free. */
function tosses(nextWord: () => number): boolean[] {
  for (;;) {
    const word = nextWord();
    const all = range(CHOICES).map((index) => ((word >>> index) & 1) === 1);
    const heads = all.slice(0, -2).filter(Boolean).length;
    if (heads >= 2 && heads <= CHOICES - 4) return all;
  }
}

/** What the solver is to find. Twists are tossed for too, so doing the opposite of the rule of thumb fails as well. */
export function searchFor({ seed, level }: Pick<Challenge, "seed" | "level">): Search {
  const nextWord = seededWords(seed);
  const [least, twist] = at(LEVELS, level - 1);
  const [multiplies, twists] = [tosses(nextWord), tosses(nextWord)];
  return {
    seed: nextWord(),
    gap: [least, LEVELS[level - 2]?.[0] ?? 1],
    wanted: multiplies.map((yes, index) => ({ best: yes ? MULTIPLY : ADD, twist: twists[index] ? twist : null })),
  };
}

export function outcomeOf(challenge: Challenge): Outcome {
  const score = searchFor(challenge).wanted.filter(({ best }, index) => best === challenge.answers[index]).length;
  if (score >= GOOD) return challenge.stars + 1 >= STARS ? "passed" : "star";
  if (score >= NEAR) return "near";
  return score <= POOR && challenge.level > 1 ? "back" : "missed";
}

/** A challenge that is under way stays, so leaving deals no new one. */
export function beginChallenge(progress: OracleProgress, seed: number): void {
  const { challenge, level, stars } = progress;
  if (challenge && challenge.answers.length < CHOICES) return;
  progress.challenge = { seed, level, stars, answers: [] };
}

function settle(progress: OracleProgress, challenge: Challenge): void {
  const { level, stars } = challenge;
  const outcome = outcomeOf(challenge);
  // The level below has been passed, so one good challenge leads up again.
  progress.stars = { passed: 0, star: stars + 1, near: stars, missed: 0, back: STARS - 1 }[outcome];
  if (outcome === "back") progress.level = level - 1;
  if (outcome !== "passed") return;
  progress.level = Math.min(level + 1, ORACLE_LEVELS);
  progress.best = Math.max(progress.best, level);
}

/** Only the first answer to a choice counts. The last one settles the challenge, before it can be walked away from. */
export function answerChoice(
  progress: OracleProgress,
  { seed, index, move }: { seed: number; index: number; move: string },
  now: number,
): void {
  const { challenge } = progress;
  if (challenge?.seed !== seed || challenge.answers.length !== index || index >= CHOICES) return;
  challenge.answers.push(move);
  if (challenge.answers.length < CHOICES) return;
  settle(progress, challenge);
  // A clock that is set back must not make an older copy seem the later.
  progress.at = Math.max(now, progress.at + 1);
}

/** Of two devices' copies the later stands, or of two as late the one further into a challenge. But a level that was passed on either stays passed. */
export function mergeOracle(own: OracleProgress, other: OracleProgress): OracleProgress {
  const underWay = ({ challenge }: OracleProgress): number =>
    challenge ? (challenge.answers.length + 1) % (CHOICES + 1) : 0;
  const [earlier, later] = (other.at - own.at || underWay(other) - underWay(own)) > 0 ? [own, other] : [other, own];
  return { ...(earlier.best > later.best ? earlier : later), at: later.at };
}
