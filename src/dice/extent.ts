// Where a line's dice end, and its label begins.
import { at } from "../core/lists.ts";
import { isAdvantageWord } from "./advantage.ts";
import { OPTION_NAME, ORDINAL, plainDice } from "./typed.ts";

/** A word that can only be a piece of a simple sum, perhaps closed by a comma or a colon. DD and HD are labels. */
const DICE_WORD = /^(?![dh]d)[\d+\-%dkhl]*[,:]?$/;

/** The pieces of any dice. */
const NOTATION = new RegExp(String.raw`[\d+\-%*/()<>=!]|df|${OPTION_NAME}|[,:]$`, "g");

/** An option with no number, which may come as the next word. */
const BARE_OPTION = /^(?:xo?|i?e|ir|r[or]?|p[hl]|cs|[tf])$/;

/** "(fire)", "3rd" and an arrow are made of the same pieces, and a ! on its own starts Dice Maiden's comment. */
function isNotation(word: string): boolean {
  if (word.replace(NOTATION, "") !== "" || /^(?:!|-+>)$/.test(word) || word.search(ORDINAL) === 0) return false;
  return /\d|df|^!|[<>=]$|^[^a-z]+$/.test(word) || BARE_OPTION.test(word);
}

/** Before a label, it may as well be the label's start: "d20 x marks the spot", "d20 - 3/4 cover", "3d6! 6 goblins". */
function mayStartLabel(word = "", before = ""): boolean {
  if (word === "-" || BARE_OPTION.test(word)) return true;
  if (before === "-") return /^\d+[-/]\d+$/.test(word);
  // "5d4 x 10 gp" is asked about instead.
  return /^\d+$/.test(word) && before !== "x" && (/(?:!|xo|e)$/.test(before) || BARE_OPTION.test(before));
}

/**
 * After a space, PL is more often initials than a drop, T2 a turn than a target, and "d20+5 d8" two rolls than 5d8.
 * `opening` is the line up to its first dice.
 */
function isLikelierWord(typed: string, before: string, opening: string): boolean {
  if (/^P[HL]$/.test(typed)) return true;
  if (/^t\d+\W?$/i.test(typed))
    return typed.startsWith("T") || /(?:^|\D)1?d|k[hl]1?(?!\d)/.test(opening.replaceAll(" ", ""));
  if (!/^d(?:[\d%f]|$)/.test(plainDice(typed))) return false;
  // Whoever began with "2 d6" writes counts that way.
  if (/(?:^|[+\-*/])\d+$/.test(before)) return !/\d d/.test(opening);
  // Only a small d goes on from a die, as the drop in "4d6 d1" does.
  return !typed.startsWith("d") && !/[+\-*/(]$/.test(before);
}

/** The place in the line after all that may be dice, and after what may be a simple sum. */
export function endsOfDice(line: string): { long: number; short: number } {
  const all = [...line.matchAll(/\S+/g)];
  const isDash = (index: number): boolean => plainDice(all[index]?.[0] ?? "") === "-";
  // An advantage word may stand among the dice, but a dash beside it or a comma after it sets it off from them.
  const found = all.filter(
    ([word], index) =>
      !isAdvantageWord(word) ||
      (index > 0 && (isDash(index - 1) || isDash(index + 1) || /[,:]$/.test(plainDice(word)))),
  );
  const words = found.map(([word]) => plainDice(word));
  const firstDice = words.findIndex((word) => word.includes("d"));
  const opening = words.slice(0, firstDice + 1).join(" ");
  // A long dash on its own is more often a pause than a minus.
  const isWord = (typed: string, index: number): boolean =>
    typed === "—" || (index > firstDice && isLikelierWord(typed, at(words, index - 1), opening));
  function endOfRun(belongs: (word: string) => boolean): number {
    let end = found.findIndex(([typed], index) => index > 0 && (isWord(typed, index) || !belongs(at(words, index))));
    while (end > 1 && mayStartLabel(words[end - 1], words[end - 2])) end--;
    return found[end]?.index ?? line.length;
  }
  return {
    long: endOfRun((word) => DICE_WORD.test(word) || isNotation(word)),
    short: endOfRun((word) => DICE_WORD.test(word)),
  };
}
