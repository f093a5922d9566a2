// Whole rounds, rolled in advance, that bring a skill up. A class's homework and its printed sheets have them.
import { range } from "../core/lists.ts";
import { isBust } from "../games/target-100/hand.ts";
import { type HouseRules, plus, pointsOf } from "../games/target-100/house-rules.ts";
import { SoloSolver } from "../games/target-100/solo.ts";
import { type ChoiceSkill, isChoiceSkill, pitfalls, type Skill, skillsInSum, type Turn } from "./skills.ts";

/** The chances that a round is to hold. */
export const CHANCES_A_ROUND = 2;

/** The turns that one round's search may weigh. It runs beside live games. Standard rules get about 400 tries. */
const SEARCH = 6000;

export interface PracticeRound {
  readonly faces: readonly number[];
  readonly chances: number;
}

/** Practice at ten times a die asks just that, whatever was chosen, or a child who shuns it would be asked nothing. */
export function sumAskedIn(
  skill: Skill | undefined,
  total: number,
  face: number,
  multiplier: number,
): { total: number; points: number } {
  return skill === "ten-times"
    ? { total: 0, points: pointsOf(face, 10) }
    : { total, points: pointsOf(face, multiplier) };
}

/** Work codes depend on the rolls that this picks, so a change here needs a new version of them. */
export class PracticeSets {
  readonly #rules: HouseRules;
  readonly #solver: SoloSolver;
  readonly #pitfalls = new Map<string, (ChoiceSkill | null)[]>();
  readonly #used = new Set<string>();
  #weighed = 0;

  constructor(rules: HouseRules) {
    this.#rules = rules;
    this.#solver = new SoloSolver(rules);
  }

  /** The first rolls that hold enough chances, or else the best that came. It avoids any that it gave before. `share` is of the usual search. */
  next(skill: Skill, roll: () => number, share = 1): PracticeRound {
    let best: PracticeRound = { faces: range(this.#rules.rolls).map(roll), chances: 0 };
    const until = this.#weighed + share * SEARCH;
    while (this.#weighed++ < until && best.chances < CHANCES_A_ROUND) {
      const faces = range(this.#rules.rolls).map(roll);
      const chances = this.#used.has(`${faces}`) ? 0 : this.#chancesIn(faces, skill);
      if (chances > best.chances) best = { faces, chances };
    }
    this.#used.add(`${best.faces}`);
    return best;
  }

  /** Whether taking this roll so is a chance at the skill. */
  isChance(skill: Skill, turn: Turn, multiplier: number): boolean {
    if (isChoiceSkill(skill)) return this.#pitfallsAt(turn).includes(skill);
    const { total, points } = sumAskedIn(skill, turn.total, turn.face, multiplier);
    return skillsInSum(this.#rules, total, points).includes(skill);
  }

  /** The fewest that a player gets, seeing each roll as it comes. Rolls that could send them over hold none. */
  #chancesIn(faces: readonly number[], skill: Skill): number {
    let fewest = new Map([[0, 0]]);
    for (const [index, face] of faces.entries()) {
      const next = new Map<number, number>();
      this.#weighed += fewest.size;
      for (const [total, before] of fewest) {
        const turn = { turn: index, total, face };
        for (const by of this.#playable(skill, turn)) {
          const after = plus(total, pointsOf(face, by));
          if (isBust(this.#rules, after)) return 0;
          const chances = before + Number(this.isChance(skill, turn, by));
          next.set(after, Math.min(chances, next.get(after) ?? chances));
        }
      }
      fewest = next;
    }
    return Math.min(...fewest.values());
  }

  /** Sums must come whichever sensible choices are made. Hardly any rolls can promise that of a hard choice. */
  #playable(skill: Skill, turn: Turn): number[] {
    const { multipliers } = this.#rules;
    if (!isChoiceSkill(skill)) return multipliers.filter((_, option) => !this.#pitfallsAt(turn)[option]);
    const values = this.#solver.options(turn.turn, turn.total, turn.face);
    return multipliers.filter((_, option) => values[option] === Math.max(...values));
  }

  #pitfallsAt(turn: Turn): (ChoiceSkill | null)[] {
    const key = `${turn.turn} ${turn.total} ${turn.face}`;
    const missed = this.#pitfalls.get(key) ?? pitfalls(this.#rules, this.#solver, turn);
    this.#pitfalls.set(key, missed);
    return missed;
  }
}
