import { message, sentences } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";
import { isAdvantageWord, mentionsAdvantage, withAdvantage } from "./advantage.ts";
import { type Expression, makeExpression } from "./expression.ts";
import { endsOfDice } from "./extent.ts";
import { checkLabel } from "./label.ts";
import { parseTyped } from "./spellings.ts";
import { isRefusal, isSimpleSum, type Parsed, plainDice, quotable, refuse, WEB_LINK } from "./typed.ts";

/** Room for the longest dice and the longest label. */
const MAX_LENGTH = 4000;
const MAX_DICE_LENGTH = 200;

/** What people type to a chat's dice bot, before the dice. */
const COMMAND = /^[\s\p{Cf}]*(?:[/!／！](?:roll|r)|roll\b)/iu;

/** What may stand between the dice and their words. */
const CLOSE = /[,:،，：]\s*$/;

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

/** An advantage word that comes first may stand before repeats, or before a dash that is no minus. */
function splitOpeningAdvantage(text: string): [advantage: string, rest: string] {
  const [opening = "", word = ""] = /^\s*(\S+)\s+(?:[-–—]\s)?/.exec(text) ?? [];
  return isAdvantageWord(word) ? [`${word} `, text.slice(opening.length)] : ["", text];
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

/** Reads as much of the line as can be dice, or else a simple sum. */
function splitLine(start: string, line: string): Result<RollRequest, "bad-dice"> {
  const ends = endsOfDice(line);
  const long = readLine(start, line, ends.long);
  if (long.ok || isRefusal(long, "dice.ask", "dice.slip")) return long;
  const short = readLine(start, line, ends.short);
  if (short.ok && isSimpleSum(makeExpression(short.value.dice))) return short;
  return isRefusal(long, "dice.unreadable", "dice.gap") && isRefusal(short, "dice.slip") ? short : long;
}

/** Reads dice with what people put around them, as in "/r 1d20+7 initiative". Whatever follows a # is words. */
export function parseRequest(text: string): Result<RollRequest, "bad-dice"> {
  if (text.length > MAX_LENGTH) return fail("bad-dice", message("dice.request-too-long", { max: MAX_LENGTH }));
  const commanded = REPEATS.test(text) ? text : text.replace(COMMAND, "");
  const [advantage, afterIt] = splitOpeningAdvantage(commanded);
  const [start = "", inCommand, times = inCommand] = REPEATS.exec(afterIt) ?? [];
  const asked = advantage + afterIt.slice(start.length);
  // Some rollers read it as advantage, and others as one die.
  if (/^\s*\+\s*d[\d%]/.test(plainDice(asked))) return fail("bad-dice", message("dice.leading-plus"));
  const [line, comment] = splitAtHash(asked);
  const read = splitLine(times ? `${times}#` : "", line);
  // Its advice to add a # would otherwise lose the advantage.
  if (
    !read.ok &&
    isRefusal(read, "dice.slip", "dice.keeping") &&
    /d20(?!\d)/.test(plainDice(line)) &&
    mentionsAdvantage(line)
  )
    return fail("bad-dice", sentences(read.error.why, message("dice.advantage-before-hash")));
  if (!read.ok) return read;
  const { dice, words } = read.value;
  return unlessHashHides(dice, words, comment) ?? ok({ dice, words: `${words} ${comment.trim()}`.trim() });
}
