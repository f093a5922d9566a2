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
  "dice.keeping":
    '"{typed}" is not understood as dice. Write 4d6kh3 to keep the highest three, or 4d6dl1 to drop the lowest. If it is a label, put # before it.',
  "dice.needs-d20":
    '"{typed}" asks for advantage or disadvantage, which needs a single d20. For other dice, write 2d6kh1 or 2d6kl1. If it is a label, put # before it.',
  "dice.advantage-before-hash": "Advantage or disadvantage counts only before the #, so write adv or dis there.",
  "dice.unclear":
    'It is not clear whether "{typed}" asks for advantage or disadvantage. Put adv or dis first, or # before words that are only a label.',
  "dice.both-ways":
    '"{typed}" asks for both advantage and disadvantage. Keep one, or put # before it for a plain roll.',
  "dice.ask": 'Dice bots disagree about "{typed}". Write {choices}.',
  "dice.choice":
    "{dice} ({meaning, select, once {once} again {again and again} explode {explode} count {count successes} multiply {multiply} repeat {repeat} other {round down}})",
  "dice.endless": "Every face would roll again, so it would never end.",
  "dice.face": "That die has only the faces 1 to {sides}.",
  "dice.successes":
    "Successes count dice, not totals: {pool} adds two successes. Give one die its whole target, as in {check}. To test a total, roll it and compare.",
  "dice.repeats": "Repeat from 1 to {max} times, with at most {dice} dice in all.",
  "dice.total": "The total could pass two billion.",
  "dice.capped": "It used all {max} extra dice, so the rest stand as they fell.",
  "dice.leading-plus": "A + before a die means advantage on some sites. Write d20 adv for that, or leave out the +.",
  "dice.slip": '"{typed}" is not understood as dice. If it is a label, put # before it.',
};
