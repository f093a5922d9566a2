const EXAMPLES = "Write dice like d11, 3d6+2, 4d6kh3 or d%.";

export const DICE = {
  "roll.bad-link": "its link does not hash to the one before",
  "roll.bad-face": "its link gives {face}, but {recorded} is recorded",
  "roll.fault": "Roll {roll} does not hold: {why}.",
  "dice.too-long": "Dice can be at most {max} characters long.",
  "dice.gap": "Two numbers have only a space between them. Is a + missing?",
  "dice.modifier": "At most a million can be added or taken away.",
  "dice.none": `There is no die to roll. ${EXAMPLES}`,
  "dice.too-many": "A roll has at most {max} dice.",
  "dice.unreadable": `"{typed}" is not understood. ${EXAMPLES}`,
  "dice.count": "A roll has from 1 to {max} dice.",
  "dice.sides": "A die has from 1 to a million sides.",
  "dice.drop": "Drop at least one die, and leave at least one.",
  "dice.keep": "Of {count} dice, from 1 to {count} can be kept.",
  "dice.keep-which": "Keep the highest or the lowest? Write {highest} or {lowest}.",
  "dice.request-too-long": "Dice and their words can be at most {max} characters.",
  "dice.advantage":
    '"{typed}" is not understood as dice. Write 2d20kh1 for advantage, 2d20kl1 for disadvantage, or 4d6dl1 to drop the lowest. If it is a label, put # before it.',
  "dice.slip": '"{typed}" is not understood as dice. If it is a label, put # before it.',
};
