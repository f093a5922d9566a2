// Reads other dice bots' spellings, and asks where they disagree. docs/roller.md says who means what.
import { at, replaced } from "../core/lists.ts";
import { anyOf, message, named } from "../core/message.ts";
import { ok } from "../core/result.ts";
import { withAdvantage } from "./advantage.ts";
import { type Expression, makeExpression, type Sides } from "./expression.ts";
import { parseExpression } from "./parse.ts";
import { compactDice, isRefusal, type Parsed, quotable, refuse } from "./typed.ts";

type Meaning = "once" | "again" | "explode" | "count" | "multiply" | "repeat" | "down";
type Choice = readonly [spelling: string, meaning?: Meaning | undefined];

/** An option's name, comparison and number. Any of them may be missing. */
const OPTION = /(r[or]?|i[er]|!!?|xo?|[kdp][hl]|d(?=1(?!\d))|cs|[eftk]|)([<>]=?|=|)(\d*)/g;

/** Rerolls, explosions, keeps, successes and failures apply in this order. */
const STAGES = [/^r/, /^[!x]/, /^[kd]/, /^[<>=]/, /^f/];
const stageOf = (option: string): number => STAGES.findIndex((stage) => stage.test(option));

function ask(typed: string, choices: readonly Choice[]): Parsed<never> {
  const offered = choices.map(([dice, meaning]) =>
    meaning ? message("dice.choice", { dice: named(dice), meaning }) : named(dice),
  );
  return refuse("dice.ask", { typed: quotable(typed), choices: anyOf(offered) });
}

const isQuestion = (read: Parsed<unknown>): boolean => isRefusal(read, "dice.ask", "dice.keep-which");

/** Offers only what can be rolled, or leads on to another question. With none such, it says what is wrong with the first. */
function askAmong(typed: string, choices: readonly Choice[]): Parsed<never> {
  const read = choices.map(([dice]) => parseExpression(dice, respell));
  const faults = read.map((each) => (each.ok || isQuestion(each) ? null : each));
  const sound = choices.filter((_, index) => !faults[index]);
  return (sound.length === 0 && faults[0]) || ask(typed, sound);
}

/** One option as a record writes it, or the choices if it could mean several things. */
function readOption(
  [typed = "", name, sign = "", digits = ""]: string[],
  sides: number,
  isLast: boolean,
): string | Choice[] {
  const number = Number(digits || (name === "r" ? 1 : sides));
  if (sign && !digits) return typed;
  // Roll20 reads >5 as "5 or more", and the others as "more than 5".
  const isOpen = sign === "<" || sign === ">";
  const loose = isOpen ? `${sign}=${number}` : `${sign || "="}${number}`;
  const strict = isOpen ? `${sign}=${number + (sign === "<" ? -1 : 1)}` : loose;
  const short = strict.replace(/^=/, "");
  const either = (start: string, meaning?: Meaning): Choice[] =>
    [...new Set([loose, strict])].map((match) => [start + match, meaning]);
  switch (name) {
    case "":
    case "ro":
      return isOpen ? either(name) : typed;
    case "cs":
      // With no = in it, this only colours a critical hit on Roll20.
      return isOpen ? either("", "count") : sign ? loose : [[loose, "count"]];
    // Nobody means a die of one side, and 4d6 d4 may lack a +.
    case "d":
      return `dl${number}`;
    case "t":
      return digits && !sign ? `>=${number}` : typed;
    case "f":
      return isOpen ? either("f") : digits && !sign && number > 1 ? [[`f=${number}`], [`f<=${number}`]] : typed;
    case "r": {
      const orLower: Choice[] = !sign && number > 1 ? [[`ro<=${number}`, "once"]] : [];
      return [[`ro${short}`, "once"], ...orLower, [`rr${isOpen ? loose : short}`, "again"]];
    }
    case "rr":
      return digits ? `rr${strict}` : typed;
    case "ir":
      return digits && !sign ? `rr<=${number}` : typed;
    case "ie":
      return sign ? typed : `x>=${number}`;
    case "e":
      if (sign) return `x${strict}`;
      return [
        [number === sides ? "!" : `x=${number}`, "again"],
        [`xo${number === sides ? "" : `>=${number}`}`, "once"],
      ];
    case "x":
      if (sign || !digits || !isLast) return `x${strict}`;
      return [
        [`*${number}`, "multiply"],
        [`x=${number}`, "explode"],
      ];
    case "xo":
      return `xo${strict}`;
    case "!":
    case "!!": {
      const explosions = (matches: string[]): Choice[] =>
        name === "!" ? [...new Set(matches)].map((match) => [`x${match}`, "explode"]) : [];
      if (sign) return [...explosions([loose, strict]), ...either(`${name}${sides}`, "count")];
      return number === sides ? name : name === "!" ? explosions([`=${number}`, `>=${number}`]) : typed;
    }
    default:
      return typed.replace(/^p/, "d");
  }
}

/** An explosion that names no face is given its own, where it would take the target that follows for one. */
function joinOptions(options: readonly string[], sides: number): string {
  const withFace = options.map((option, index) => {
    if (!/^(?:!!?|xo?|ie)$/.test(option) || !/^[<>=]/.test(options[index + 1] ?? "")) return option;
    return option.startsWith("x") ? `${option}=${sides}` : option + sides;
  });
  return withFace.join("");
}

/** What is not understood is left as it is, for the parser to refuse. */
function respell(dice: string, sides: Sides, options: string): Parsed<string> {
  const typed = [...options.matchAll(OPTION)].filter(([option]) => option);
  const texts = typed.map(([option]) => option);
  if (sides === "F" || texts.join("") !== options) return ok(options.replace(/^p(?=[hl])/, "d"));
  const meanings = typed.map((option, index) => readOption(option, sides, index === typed.length - 1));
  // One of each kind, which also keeps the choices to try few.
  const stages = meanings.map((meant) => stageOf(typeof meant === "string" ? meant : at(meant, 0)[0]));
  if (new Set(stages).size < stages.length) return ok(options);
  const read: string[] = [];
  for (const [index, meant] of meanings.entries()) {
    if (typeof meant !== "string") {
      const choices = meant.map(
        ([spelling, meaning]): Choice => [dice + joinOptions(replaced(texts, index, spelling), sides), meaning],
      );
      return askAmong(dice + options, choices);
    }
    read.push(meant);
  }
  // A number with no name would join the one before it, as the 2 of d%2 would. A reroll with no face would take the next.
  if (stages.includes(-1) || read.some((option) => /^r[or]$/.test(option))) return ok(options);
  const inOrder = [...read].sort((a, b) => stageOf(a) - stageOf(b));
  const written = joinOptions(inOrder, sides);
  // Some bots apply options as they come and others in a fixed order. Only counting is last for all.
  const changing = (list: string[]): string => list.filter((option) => stageOf(option) < 3).join();
  return changing(read) === changing(inOrder) ? ok(written) : askAmong(dice + options, [[dice + written]]);
}

/** The ways to read an x, × or / that stands between dice and a number. */
function readingsOf(typed: string): Choice[] {
  const text = compactDice(typed.replace(/^(\s*\p{Nd}+\s*)×/u, "$1x"));
  const [, times, repeated] = /^(\d+)x(.+)$/.exec(text) ?? [];
  if (repeated)
    return [
      [`${times}#${repeated}`, "repeat"],
      [`${times}*${repeated}`, "multiply"],
    ];
  const [, repeats = "", dice, sign, number] = /^(\d+#)?([^/]+)([x/])(\d+)$/.exec(text) ?? [];
  if (dice) {
    // It may be meant for a whole sum, or for its last part, unless brackets say which.
    const scaled = /.[+-][^)]+$/.test(dice) ? [`(${dice})`, dice] : [dice];
    if (sign === "/") return scaled.map((part) => [`${repeats}${part}//${number}`, "down"]);
    return [
      [`${number}#${repeats}${dice}`, "repeat"],
      ...scaled.map((part): Choice => [`${repeats}${part}*${number}`, "multiply"]),
      [`${repeats}${dice}x=${number}`, "explode"],
    ];
  }
  const divided = text.replace(/\/+/g, "//");
  return divided === text ? [] : [[divided, "down"]];
}

/** Dice and nothing else, as people type them. What it offers keeps any advantage that their `words` ask for. */
export function parseTyped(typed: string, words = ""): Parsed<Expression> {
  const asTyped = parseExpression(typed, respell);
  // The readings below have no spaces, and would make 8d61 of "8d6 1/2".
  if (isRefusal(asTyped, "dice.gap")) return asTyped;
  // A question would be about the 1 alone, in x1,000 or x1/2.
  if (/x\d+[.,/]\d/.test(compactDice(typed))) return refuse("dice.unreadable", { typed: quotable(typed) });
  // Whoever writes d100<=12x5 is working out the target.
  const product = parseExpression(compactDice(typed).replace(/([<>]=\d+)x(?=\d+$)/, "$1*"), respell);
  if (isRefusal(product, "dice.successes")) return product;
  const readings = readingsOf(typed).map(([dice, meaning]) => ({ read: parseExpression(dice, respell), meaning }));
  const choices = readings.flatMap(({ read, meaning }): Choice[] => {
    if (!read.ok) return [];
    const meant = withAdvantage(read.value, words);
    return [[makeExpression((meant.ok ? meant : read).value), meaning]];
  });
  // The k of "4d6k3 x6" is asked about before its x.
  return choices.length > 0 ? ask(typed, choices) : (readings.map(({ read }) => read).find(isQuestion) ?? asTyped);
}
