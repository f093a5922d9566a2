// Rolls that bring a skill up, whichever sensible choices are made. Only practice has them.
import { at } from "../core/lists.ts";
import { isBust } from "../games/target-100/hand.ts";
import { type HouseRules, plus, pointsOf } from "../games/target-100/house-rules.ts";
import type { Round } from "./progress.ts";
import { questionAfter, skillsIn } from "./questions.ts";
import { asksIn, rulesOf } from "./round.ts";
import { type ChoiceSkill, pitfalls, type Turn } from "./skills.ts";
import { isTaught, solverFor, stageOf } from "./stages.ts";

/** What the stage on planning ahead says to keep free for each roll to come. */
export function savedForARoll({ multipliers }: HouseRules): number {
  return pointsOf(5, at(multipliers, 0));
}

type Plan = Pick<Round, "of" | "focus" | "help">;

export class PracticeDie {
  readonly #plan: Plan;
  readonly #rules: HouseRules;
  /** Until leaving room has been taught, taking whatever fits is sensible, and the die must not punish it. */
  readonly #isKind: boolean;
  readonly #known = new Map<string, number>();

  constructor({ of, focus, help }: Plan) {
    this.#plan = { of, focus, help };
    this.#rules = rulesOf(this.#plan);
    this.#isKind = !isTaught(stageOf(of), "leave-room");
  }

  /** How many chances a round is to bring: one in every other turn, unless only one first roll could see to that. */
  get wanted(): number {
    let wanted = Math.ceil(this.#rules.rolls / 2);
    while (wanted > 1 && new Set(this.facesAt(0, 0, wanted)).size < 2) wanted--;
    return wanted;
  }

  /** The faces that still make sure of `wanted` more chances, or of as many as can be had. Some may come twice. */
  facesAt(turn: number, total: number, wanted: number): number[] {
    const enough = Math.min(wanted, this.#sureFrom(turn, total));
    const faces = this.#fairFaces(turn, total).filter((face) => this.#sureWith({ turn, total, face }) >= enough);
    return faces.map((face) => this.#misleading({ turn, total, face }, faces));
  }

  /** A child who does as the path has told them must not be marked wrong, if any face can see to that. */
  #fairFaces(turn: number, total: number): readonly number[] {
    const fair = this.#rules.faces.filter((face) => this.#suitsAdvice({ turn, total, face }));
    return fair.length > 0 ? fair : this.#rules.faces;
  }

  #suitsAdvice(turn: Turn): boolean {
    const { multipliers, rolls } = this.#rules;
    const saved = this.#isKind ? 0 : (rolls - turn.turn - 1) * savedForARoll(this.#rules);
    const advised = multipliers.findLastIndex(
      (by) => !isBust(this.#rules, turn.total + pointsOf(turn.face, by) + saved),
    );
    return !this.#pitfalls(turn)[Math.max(0, advised)];
  }

  /** "Multiply small faces and keep big ones" must not do, so a chance comes with the faces that would fool it. */
  #misleading(turn: Turn, faces: readonly number[]): number {
    const atStake = (face: number): string => `${this.#pitfalls({ ...turn, face })}`;
    const skill = this.#pitfalls(turn).find((each) => each && stageOf(this.#plan.of).skills.includes(each));
    if (!skill) return turn.face;
    const alike = faces.filter((face) => atStake(face) === atStake(turn.face));
    if (skill === "use-room") alike.reverse();
    return at(alike, Math.floor(alike.indexOf(turn.face) / 3));
  }

  #pitfalls(turn: Turn): (ChoiceSkill | null)[] {
    const all = pitfalls(this.#rules, solverFor(this.#rules), turn);
    return all.map((skill) => (this.#isKind && skill === "leave-room" ? null : skill));
  }

  #sureFrom(turn: number, total: number): number {
    if (turn === this.#rules.rolls) return 0;
    const key = `${turn} ${total}`;
    const sure =
      this.#known.get(key) ??
      Math.max(...this.#fairFaces(turn, total).map((face) => this.#sureWith({ turn, total, face })));
    this.#known.set(key, sure);
    return sure;
  }

  /** A roll that could send a sensible child over is sure of nothing. A kind die never rolls one that may lead there. */
  #sureWith(turn: Turn): number {
    const rules = this.#rules;
    const missed = this.#pitfalls(turn);
    const counts = rules.multipliers.flatMap((multiplier, option) => {
      const total = plus(turn.total, pointsOf(turn.face, multiplier));
      if (isBust(rules, total)) return option > 0 ? [] : this.#isKind ? Number.NEGATIVE_INFINITY : 0;
      if (missed[option]) return [];
      const question = questionAfter(asksIn(this.#plan), { rules, ...turn, multiplier });
      const comesUp = [...missed, ...(question ? skillsIn(question) : [])].includes(this.#plan.focus);
      return Number(comesUp) + this.#sureFrom(turn.turn + 1, total);
    });
    return Math.min(...counts);
  }
}
