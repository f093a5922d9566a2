import { at, leaders, replaced } from "../../core/lists.ts";
import { message } from "../../core/message.ts";
import { type Game, ROLL } from "../game.ts";
import { addTurn, EMPTY_HAND, scoreOf } from "./hand.ts";
import { defaultMultiplier, type HouseRules, moveFor, multiplierOf, STANDARD_RULES } from "./house-rules.ts";
import { targetNarrator } from "./narrator.ts";
import { targetNotation } from "./notation.ts";
import { openerOf, ROUNDS, SEATS, type TargetPosition, WINS_NEEDED } from "./position.ts";
import { isPreset } from "./presets.ts";
import { RULE_BOOK } from "./rule-book.ts";
import { workOf } from "./rule-limits.ts";
import { isMoot, ruleOfThumb } from "./rule-of-thumb.ts";

const MUST_ROLL = [ROLL];
const FRESH_HANDS = [EMPTY_HAND, EMPTY_HAND];

export interface TargetGame extends Game<TargetPosition, HouseRules> {
  readonly rules: HouseRules;
}

const START: TargetPosition = {
  round: 1,
  wins: [0, 0],
  toMove: 0,
  legal: MUST_ROLL,
  winners: [],
  left: [false, false],
  results: [],
  hands: FRESH_HANDS,
  face: null,
};

export function target100(rules: HouseRules = STANDARD_RULES): TargetGame {
  const choices = rules.multipliers.map(moveFor);
  const cautious = ({ face }: TargetPosition): string => (face === null ? ROLL : moveFor(defaultMultiplier(rules)));
  let work: number | undefined;
  return {
    id: "target-100",
    title: message("target.title", { target: rules.target }),
    audience: "children",
    choice: { game: "target-100", ...(rules !== STANDARD_RULES && { rules }) },
    seats: SEATS.length,
    faces: rules.faces,
    moves: [ROLL, ...choices],
    maxRounds: ROUNDS,
    maxRollsPerRound: SEATS.length * rules.rolls,
    needsApproval: false,
    notation: targetNotation(rules),
    narrator: targetNarrator(rules),
    rules,
    start: START,
    houseRules: { ...RULE_BOOK, game: target100 },
    solverWork: () => (work ??= isPreset(rules) ? 0 : workOf(rules)),
    roll: (position, face) => ({ ...position, face, legal: choices }),
    choose: (position, move) => choose(rules, position, multiplierOf(move)),
    leave,
    ruleOfThumb: (position, whim) => ruleOfThumb(rules, position, whim),
    isMoot: (position) => isMoot(rules, position),
    cautious,
    // There is no standing here, so to stand is to play out a hand that has gone bust.
    underOrders(position, orders) {
      const { bust, total } = at(position.hands, position.toMove ?? 0);
      if (bust && orders.then === "stand") return cautious(position);
      return position.face === null && total < orders.rollBelow ? ROLL : null;
    },
  };
}

function choose(rules: HouseRules, position: TargetPosition, multiplier: number): TargetPosition {
  const seat = position.toMove ?? 0;
  const hand = addTurn(rules, at(position.hands, seat), position.face ?? 0, multiplier);
  const hands = replaced(position.hands, seat, hand);
  const next = { ...position, hands, face: null, toMove: 1 - seat, legal: MUST_ROLL };
  if (hands.some(({ turns }) => turns.length < rules.rolls)) return next;

  const best = leaders(SEATS, (each) => scoreOf(at(hands, each)));
  return endRound(next, best.length === 1 ? at(best, 0) : null);
}

/** What a round's result does to the match. */
export function endRound(position: TargetPosition, winner: number | null): TargetPosition {
  const wins = position.wins.map((count, seat) => (seat === winner ? count + 1 : count));
  const scored = { ...position, wins, results: [...position.results, { winner, hands: position.hands }] };
  if (position.round === ROUNDS || wins.includes(WINS_NEEDED)) {
    return { ...scored, toMove: null, legal: [], winners: leaders(SEATS, (seat) => at(wins, seat)) };
  }
  return { ...scored, round: position.round + 1, toMove: openerOf(position.round + 1), hands: FRESH_HANDS };
}

function leave(position: TargetPosition, seat: number): TargetPosition {
  return {
    ...position,
    left: replaced(position.left, seat, true),
    wins: replaced(position.wins, seat, 0),
    face: null,
    toMove: null,
    legal: [],
    winners: [1 - seat],
  };
}
