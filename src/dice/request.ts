import { plainDigits } from "../core/digits.ts";
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { type Expression, parseExpression, plainDice, quotable } from "./expression.ts";

/** Room for the longest dice and the longest label. */
const MAX_LENGTH = 4000;

/** What people type to a chat's dice bot, before the dice. */
const COMMAND = /^[\s\p{Cf}]*(?:[/!／！](?:roll|r)|roll\b)/iu;

/** A word that can only be a piece of the dice, perhaps closed by a comma or a colon. */
const DICE_WORD = /^[\d+\-%dkhl]*[,:]?$/;

/** Words that ask for more than was read, so that as a label they would hide a wrong roll. */
const SLIPS = [
  // Another number or an operator: 2, *2, !, >10.
  /^[([]?\s*(?:[\p{N}\p{Sm}*/!%^.,;-]|$)/u,
  // Other rollers' options: x2, x 2, r1, ro<2, min2.
  /^(?:[a-zа-я]\s?|ro|rr|mi|ma|min|max|cs|cf|k[hl]|d[hl])[<>=]*\p{N}/u,
  /^(?:plus|minus|times|reroll|explode)\s+(?:the\s+)?(?:\d|high|low|best|worst)/,
  // More dice, or a modifier, further on.
  /(?:^|[^\p{L}\p{N}])\d*[dwдк](?:\d+|%)(?![\p{L}\p{N}])|\+\s*\d|\s-\s*\d/u,
];

export interface RollRequest {
  readonly dice: Expression;
  /** What followed the dice, as typed. It may be empty. */
  readonly words: string;
}

/** Reads dice with what people put around them, as in "/r 1d20+7 initiative". Whatever follows a # is words. */
export function parseRequest(text: string): Result<RollRequest, "bad-dice"> {
  if (text.length > MAX_LENGTH) return fail("bad-dice", message("dice.request-too-long", { max: MAX_LENGTH }));
  const [line = "", ...comments] = text.replace(COMMAND, "").split("#");
  const firstWord = [...line.matchAll(/\S+/g)].slice(1).find(([word]) => !DICE_WORD.test(plainDice(word)));
  const end = firstWord?.index ?? line.length;
  const [typed, words] = [line.slice(0, end), line.slice(end).trim()];
  const dice = parseExpression(words ? typed.replace(/[,:،，：]\s*$/, "") : typed);
  if (!dice.ok) return dice;
  const plain = plainDigits(words).toLowerCase();
  if (
    /^(?:with\s+)?(?:adv|dis|disadv|advantage|disadvantage)$|^(?:keep|drop)\s+(?:the\s+)?(?:\d|high|low|best|worst)/.test(
      plain,
    )
  ) {
    return fail("bad-dice", message("dice.advantage", { typed: quotable(words) }));
  }
  if (words && SLIPS.some((slip) => slip.test(plain))) {
    return fail("bad-dice", message("dice.slip", { typed: quotable(words) }));
  }
  return ok({ dice: dice.value, words: `${words} ${comments.join("#").trim()}`.trim() });
}
