import type { Words } from "../../../../core/message.ts";
import { type HouseRules, STANDARD_RULES } from "../../../../games/target-100/house-rules.ts";
import { msg } from "../../../ui/language.tsx";

export interface Plan {
  readonly title: Words;
  readonly aim: Words;
  readonly rules: HouseRules;
  readonly adding: boolean;
  /** Of its sheet of boards. */
  readonly seed: number;
  readonly steps: readonly Words[];
  readonly questions: readonly Words[];
}

export const PLANS: Readonly<Record<string, Plan>> = {
  "tens-and-ones": {
    title: msg("Tens and ones"),
    aim: msg("Pupils see that the same digit can be worth ones or tens, and add each in its own column."),
    rules: STANDARD_RULES,
    adding: true,
    seed: 100,
    steps: [
      msg(
        "5 minutes. Roll once. Have one pupil fetch that many cubes and another that many rods. Write both numbers, and ask what is the same and what is different.",
      ),
      msg(
        "15 minutes. Play two rounds as a class. Before you show the choices, have each pupil tell a partner their new total in tens and ones.",
      ),
      msg("5 minutes. Replay the same rolls. Ask who did better, and which one choice made the difference."),
      msg("15 minutes. Give out the sheet. Pairs build each board with rods and cubes, and then write it down."),
    ],
    questions: [
      msg("You have 40 and add 3. Somebody says 70. What did they do?"),
      msg("When you add tens, which digit of your total stays the same? Why?"),
      msg("You have 48 and add 5. Where does the new ten come from?"),
    ],
  },
  "planning-ahead": {
    title: msg("Planning ahead"),
    aim: msg(
      "Pupils find the room that is left, estimate what the coming rolls will add, and give reasons for a choice.",
    ),
    rules: { ...STANDARD_RULES, target: 99, rolls: 7 },
    adding: false,
    seed: 99,
    steps: [
      msg("5 minutes. Play a round with no advice. Count the busts, and ask at which roll each one became certain."),
      msg(
        "10 minutes. Ask for the least and the most that three more rolls could add if all stay small. Agree on a usual amount.",
      ),
      msg(
        "15 minutes. Play two rounds. Whenever the class splits, hear one reason from each side before the next roll.",
      ),
      msg("10 minutes. Give out the sheet, where every roll is on show. Ask what is easier now, and why."),
    ],
    questions: [
      msg("You have 60 and roll a 3, with four rolls still to come. Is 30 safe, risky or hopeless?"),
      msg("Can a good choice end in a bust? Can a poor one win?"),
      msg("Why does the best that the rolls allowed often beat best play, one roll at a time?"),
    ],
  },
  decimals: {
    title: msg("Decimals"),
    aim: msg("Pupils add ones and tenths, and see that ten tenths make a one just as ten ones make a ten."),
    rules: { ...STANDARD_RULES, target: 9.9, multipliers: [0.1, 1] },
    adding: true,
    seed: 9,
    steps: [
      msg(
        "5 minutes. Hold up a rod and call it one. Ask what a cube is worth now, and count in tenths past one together.",
      ),
      msg("15 minutes. Play two rounds as a class. Have pupils say each choice in words: four ones, or four tenths."),
      msg(
        "5 minutes. Write a finished round on the board, then the same round with every number ten times as big. Compare the digits.",
      ),
      msg("15 minutes. Give out the sheet. Pupils estimate with the ones first, and then add the tenths."),
    ],
    questions: [
      msg("You have {total} and add {points}. Somebody says {answer}. Is that more or less than you started with?", {
        total: 4.8,
        points: 0.5,
        answer: 4.13,
      }),
      msg("Which is nearer to the target: {first} or {second}? By how much?", { first: 9, second: 8.9 }),
      msg("How many tenths are there in {target}?", { target: 9.9 }),
    ],
  },
};
