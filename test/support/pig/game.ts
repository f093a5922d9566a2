import { replaced } from "../../../src/core/lists.ts";
import { fail, ok } from "../../../src/core/result.ts";
import type { Game, Position } from "../../../src/games/game.ts";
import type { RuleBook } from "../../../src/games/rule-book.ts";
import { parseAmount } from "../../../src/games/rule-text.ts";

interface PigPosition extends Position {
  readonly pot: number;
  readonly rolls: number;
  readonly banked: readonly number[];
}

const SEATS = [0, 1, 2, 3];

const RULE_BOOK: RuleBook<{ tries: number }> = {
  fields: {
    tries: {
      kind: "number",
      label: "Rolls a turn",
      read: parseAmount,
      write: String,
      fault: (tries) => ([1, 2, 3, 4].includes(tries) ? null : "A turn has from 1 to 4 rolls."),
    },
  },
  standard: { tries: 3 },
  presets: [],
  describe: ({ tries }) => `Rolls a turn: ${tries}`,
};

function finish(position: PigPosition, winners: number[]): PigPosition {
  return { ...position, toMove: null, legal: [], winners };
}

function bank(position: PigPosition, points: number): PigPosition {
  const banked = replaced(position.banked, position.toMove, points);
  const playing = SEATS.filter((seat) => !position.left[seat]);
  const toMove = playing.find((seat) => seat > position.toMove);
  if (toMove !== undefined) return { ...position, banked, toMove, legal: ["roll"], pot: 0, rolls: 0 };
  const winners = playing.filter((seat) => playing.every((other) => banked[other] <= banked[seat]));
  const winner = winners.length === 1 ? winners[0] : null;
  return finish(
    { ...position, banked, results: [{ winner }], wins: SEATS.map((seat) => Number(seat === winner)) },
    winners,
  );
}

/** Four players, one round, a d4. Roll up to `tries` times and bank the sum, but a 1 loses it. The most wins. */
const pigWith = (rules): Game<PigPosition> => ({
  id: "pig",
  title: "Pig",
  audience: "children",
  choice: { game: "pig", ...(rules !== RULE_BOOK.standard && { rules }) },
  houseRules: { ...RULE_BOOK, game: pigWith },
  tries: rules.tries,
  seats: SEATS.length,
  faces: [1, 2, 3, 4],
  moves: ["roll", "bank"],
  maxRounds: 1,
  maxRollsPerRound: SEATS.length * rules.tries,
  needsApproval: false,
  start: {
    round: 1,
    wins: [0, 0, 0, 0],
    toMove: 0,
    legal: ["roll"],
    winners: [],
    left: SEATS.map(() => false),
    results: [],
    pot: 0,
    rolls: 0,
    banked: [0, 0, 0, 0],
  },
  roll(position, face) {
    const pot = face === 1 ? 0 : position.pot + face;
    const rolls = position.rolls + 1;
    return pot === 0 || rolls === rules.tries
      ? bank(position, pot)
      : { ...position, pot, rolls, legal: ["roll", "bank"] };
  },
  choose: (position) => bank(position, position.pot),
  leave(position, seat) {
    const without = { ...position, left: replaced(position.left, seat, true) };
    const playing = SEATS.filter((each) => !without.left[each]);
    if (playing.length === 1) return finish(without, playing);
    return seat === position.toMove ? bank(without, 0) : without;
  },
  cautious: ({ legal }) => legal.at(-1),
  ruleOfThumb: ({ pot }) => (pot < 6 ? "roll" : "bank"),
  notation: {
    example: "3 4 bank",
    read(turn) {
      if (turn === "bank") return ok([{ kind: "choice", move: turn }]);
      return /^\d$/.test(turn)
        ? ok([{ kind: "roll", face: Number(turn) }])
        : fail("unreadable", 'write a face or "bank"');
    },
    write: (steps) => steps.map((step) => (step.kind === "roll" ? String(step.face) : step.move)),
  },
  narrator: {
    step: ({ toMove }, step, names) => `${names[toMove]} ${step.kind === "roll" ? `rolls ${step.face}` : "banks"}.`,
    round: ({ banked }) => ({ headline: "The round is over", reason: `The most was ${Math.max(...banked)}.` }),
    hand: ({ banked }, seat) => `banked ${banked[seat]}`,
    roundName: () => "The round",
    moveName: (move) => (move === "roll" ? "Roll Die" : "Bank"),
  },
});

export const pig = pigWith(RULE_BOOK.standard);
