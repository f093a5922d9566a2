import { at } from "../core/lists.ts";
import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { isAdvantageWord, withAdvantage } from "./advantage.ts";
import { type Expression, makeExpression } from "./expression.ts";
import { checkLabel } from "./label.ts";
import { parseTyped } from "./spellings.ts";
import { isRefusal, isSimpleSum, type Parsed, plainDice, quotable, refuse, WEB_LINK } from "./typed.ts";

/** Room for the longest dice and the longest label. */
const MAX_LENGTH = 4000;
const MAX_DICE_LENGTH = 200;

/** What people type to a chat's dice bot, before the dice. */
const COMMAND = /^[\s\p{Cf}]*(?:[/!／！](?:roll|r)|roll\b)/iu;

/** A word that can only be a piece of a simple sum, perhaps closed by a comma or a colon. */
const DICE_WORD = /^[\d+\-%dkhl]*[,:]?$/;

/** What may stand between the dice and their words. */
const CLOSE = /[,:،，：]\s*$/;

/** The pieces of any dice. */
const NOTATION = /[\d+\-%*/()<>=!]|[kdp][hl]|df|r[or]|i[er]|xo|cs|[dkrxetf]|[,:]$/g;

/** An option with no number, which may come as the next word. */
const BARE_OPTION = /^(?:xo?|i?e|ir|r[or]?|p[hl]|cs|[tf])$/;

/** How bots ask for several rolls: 6#d20, 6x4d6, 6 4d6, !rr 6 d20. "2 d6" is two dice, and 2x(d6+1) may be a product. */
const REPEATS =
  /^[\s\p{Cf}]*(?:!rr\s+(\p{Nd}+)\s|(\p{Nd}+)(?:\s*[#＃]|\s*[xｘ](?=\s*\p{Nd}*[dwдк])|\s+(?=\p{Nd}+[dwдк])))/iu;

export interface RollRequest {
  readonly dice: Expression;
  /** The words around the dice, as typed. They may be empty. */
  readonly words: string;
}

/** What follows a # is only a label. */
function splitAtHash(text: string): [read: string, label: string] {
  const hash = text.replace(WEB_LINK, (link) => " ".repeat(link.length)).indexOf("#");
  return hash === -1 ? [text, ""] : [text.slice(0, hash), text.slice(hash + 1)];
}

/** Refuses "attack #2 with advantage", whose # may be no more than a number's sign. */
function unlessHashHides(dice: Expression, words: string, comment: string): Parsed<never> | undefined {
  if (!words.trim() || !/^\p{Nd}/u.test(comment)) return undefined;
  const asked = withAdvantage(dice, comment);
  return asked.ok && asked.value === dice ? undefined : refuse("dice.unclear", { typed: quotable(`#${comment}`) });
}

/** The dice as a label of their own asks for them too. */
export function diceWithLabel({ dice, words }: RollRequest, label = ""): Result<Expression, "bad-dice"> {
  const [asked, comment] = splitAtHash(label.slice(0, MAX_LENGTH));
  const read = withAdvantage(dice, asked);
  if (read.ok) return unlessHashHides(read.value, asked, comment) ?? read;
  // Their own words may have doubled the d20 the other way.
  const together = withAdvantage(dice, `${words}, ${asked}`);
  return isRefusal(together, "dice.both-ways") ? together : read;
}

/** "(fire)" is made of the same pieces, and a ! on its own starts Dice Maiden's comment. */
function isNotation(word: string): boolean {
  if (word.replace(NOTATION, "") !== "" || word === "!") return false;
  return /\d|df|^!|[<>=]$|^[^a-z]+$/.test(word) || BARE_OPTION.test(word);
}

/** Reads the line as dice up to `end`, and words from there. `start` is what asks for repeats. */
function readLine(start: string, line: string, end: number): Result<RollRequest, "bad-dice"> {
  const rest = line.slice(end).trim();
  const among = line.slice(0, end).split(/\s+/).filter(isAdvantageWord);
  const words = [...among, rest].join(" ").trim();
  const spaced = start + line.slice(0, end).replace(/\s?(\S+)/g, (piece, word) => (isAdvantageWord(word) ? "" : piece));
  const typed = words ? spaced.replace(CLOSE, "") : spaced;
  if (typed.length > MAX_DICE_LENGTH) return fail("bad-dice", message("dice.too-long", { max: MAX_DICE_LENGTH }));
  const written = parseTyped(typed, words);
  if (!written.ok) return written;

  const label = checkLabel(rest);
  if (!label.ok) return label;
  const dice = withAdvantage(written.value, words);
  return dice.ok ? ok({ dice: dice.value, words }) : dice;
}

/** Before a label, it may as well be the label's start: "d20 x marks the spot", "d20 - attack", "3d6! 6 goblins". */
function mayStartLabel(word = "", before = ""): boolean {
  if (word === "-" || BARE_OPTION.test(word)) return true;
  // "5d4 x 10 gp" is asked about instead.
  return /^\d+$/.test(word) && before !== "x" && (/(?:!|xo|e)$/.test(before) || BARE_OPTION.test(before));
}

/** On its own, — is more often a pause than a minus, T2 a turn than a target, and "d20+5 d8" two rolls than 5d8. */
function endsDice(typed: string, first: string, before: string): boolean {
  // Only a small d goes on from a die, as the drop in "4d6 d1" does.
  const numberBefore = typed.startsWith("d") ? /(?:^|[+\-*/])\d+$/ : /[^+\-*/(]$/;
  if (/^d(?:[\d%f]|$)/.test(plainDice(typed))) return numberBefore.test(before) && first.includes("d");
  return typed === "—" || (/^1?d|k[hl]1?(?!\d)/.test(first) ? /^t\d+\W?$/i : /^T\d+\W?$/).test(typed);
}

/** Finds where the dice end: as late as they can be read, or else after a simple sum. */
function splitLine(start: string, line: string): Result<RollRequest, "bad-dice"> {
  const found = [...line.matchAll(/\S+/g)].filter(([word]) => !isAdvantageWord(word));
  const words = found.map(([word]) => plainDice(word));
  function readWhile(belongs: (word: string) => boolean): Result<RollRequest, "bad-dice"> {
    let end = found.findIndex(
      ([typed], index) =>
        index > 0 && (endsDice(typed, at(words, 0), at(words, index - 1)) || !belongs(at(words, index))),
    );
    while (end > 1 && mayStartLabel(words[end - 1], words[end - 2])) end--;
    return readLine(start, line, found[end]?.index ?? line.length);
  }
  const long = readWhile((word) => DICE_WORD.test(word) || isNotation(word));
  if (long.ok || isRefusal(long, "dice.ask", "dice.slip")) return long;
  const short = readWhile((word) => DICE_WORD.test(word));
  if (short.ok && isSimpleSum(makeExpression(short.value.dice))) return short;
  return isRefusal(long, "dice.unreadable", "dice.gap") && isRefusal(short, "dice.slip") ? short : long;
}

/** Reads dice with what people put around them, as in "/r 1d20+7 initiative". Whatever follows a # is words. */
export function parseRequest(text: string): Result<RollRequest, "bad-dice"> {
  if (text.length > MAX_LENGTH) return fail("bad-dice", message("dice.request-too-long", { max: MAX_LENGTH }));
  const commanded = REPEATS.test(text) ? text : text.replace(COMMAND, "");
  const [start = "", inCommand, times = inCommand] = REPEATS.exec(commanded) ?? [];
  const asked = commanded.slice(start.length);
  // Some rollers read it as advantage, and others as one die.
  if (/^\s*\+\s*d[\d%]/.test(plainDice(asked))) return fail("bad-dice", message("dice.leading-plus"));
  const [line, comment] = splitAtHash(asked);
  const read = splitLine(times ? `${times}#` : "", line);
  if (!read.ok) return read;
  const { dice, words } = read.value;
  return unlessHashHides(dice, words, comment) ?? ok({ dice, words: `${words} ${comment.trim()}`.trim() });
}
