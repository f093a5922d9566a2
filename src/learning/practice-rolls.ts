// Rolls that bring a skill up, whichever sensible choices are made. Only practice has them.
import { isBust } from "../games/target-100/hand.ts";
import { type HouseRules, plus, pointsOf } from "../games/target-100/house-rules.ts";
import { questionAfter, skillsIn } from "./questions.ts";
import { pitfalls, type Skill, type Turn } from "./skills.ts";
import { type Stage, solverFor } from "./stages.ts";

export class PracticeDie {
  readonly #rules: HouseRules;
  readonly #asks: Stage["asks"];
  readonly #focus: Skill;
  readonly #known = new Map<string, number>();

  constructor(rules: HouseRules, asks: Stage["asks"], focus: Skill) {
    this.#rules = rules;
    this.#asks = asks;
    this.#focus = focus;
  }

  /** The faces that still make sure of `wanted` more chances, or of as many as can be had. With none wanted, all. */
  facesAt(turn: number, total: number, wanted: number): number[] {
    const enough = Math.min(wanted, this.#sureFrom(turn, total));
    return this.#rules.faces.filter((face) => enough <= 0 || this.#sureWith({ turn, total, face }) >= enough);
  }

  #sureFrom(turn: number, total: number): number {
    const { rolls, faces } = this.#rules;
    if (turn === rolls) return 0;
    const key = `${turn} ${total}`;
    const sure = this.#known.get(key) ?? Math.max(...faces.map((face) => this.#sureWith({ turn, total, face })));
    this.#known.set(key, sure);
    return sure;
  }

  /** A roll that could send a sensible child over is sure of nothing, and so is never chosen. */
  #sureWith(turn: Turn): number {
    const rules = this.#rules;
    const missed = pitfalls(rules, solverFor(rules), turn);
    const counts = rules.multipliers.flatMap((multiplier, option) => {
      if (missed[option]) return [];
      const total = plus(turn.total, pointsOf(turn.face, multiplier));
      if (isBust(rules, total)) return 0;
      const question = questionAfter(this.#asks, { rules, ...turn, multiplier });
      const comesUp = [...missed, ...(question ? skillsIn(question) : [])].includes(this.#focus);
      return Number(comesUp) + this.#sureFrom(turn.turn + 1, total);
    });
    return Math.min(...counts);
  }
}
