import { at } from "../../core/lists.ts";
import { anyOf, message } from "../../core/message.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import type { Notation, TurnStep } from "../game.ts";
import { excerpt } from "../notation.ts";
import { type HouseRules, moveFor, pointsOf } from "./house-rules.ts";

type Turn = Result<readonly TurnStep[], "unreadable">;

const BARE = /^\d*\.?\d+$/;

export function targetNotation(rules: HouseRules): Notation {
  const [face, other] = [at(rules.faces, rules.faces.length >> 1), at(rules.faces, 1)];
  const example = `${face}x${rules.multipliers.at(-1)} ${other}x${rules.multipliers[0]} ${face}?`;
  return {
    example,
    tidy: (text) => joinDecimals(rules, joinSigns(text)),
    read: (turn) => readTurn(rules, turn),
    write,
  };
}

/** A Cyrillic keyboard has its own letter of the shape of x. */
function joinSigns(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/ ?[x×✕*\u0445] ?/g, "x")
    .replace(/ \?/g, "?");
}

/** A comma between digits is a decimal one where that is the only way to read it. */
function joinDecimals(rules: HouseRules, text: string): Result<string, "unreadable"> {
  if (rules.multipliers.every(Number.isInteger)) return ok(text);
  const reads = (turn: string): boolean =>
    BARE.test(turn) ? readingsOf(rules, Number(turn)).length > 0 : readTurn(rules, turn).ok;
  const turns: string[] = [];
  for (const word of text.split(/[ ;]/)) {
    const pieces = word.split(",");
    for (let index = 0; index < pieces.length; index++) {
      const [whole = "", part = ""] = pieces.slice(index, index + 2);
      const joins = whole !== "" && reads(`${whole}.${part}`);
      if (joins && reads(whole) && reads(part)) {
        const typed = excerpt(`${whole},${part}`);
        return fail("unreadable", message("target.one-or-two", { turn: turns.length + 1, typed }));
      }
      if (whole) turns.push(joins ? `${whole}.${part}` : whole);
      if (joins) index++;
    }
  }
  return ok(turns.join(" "));
}

function readTurn(rules: HouseRules, turn: string): Turn {
  const waiting = /^(\d+)\?$/.exec(turn);
  if (waiting) return ok([{ kind: "roll", face: Number(waiting[1]) }]);
  if (BARE.test(turn)) return readPoints(rules, Number(turn));

  const full = /^(\d+)x(\d*\.?\d+)$/.exec(turn);
  if (!full) return fail("unreadable", message("target.unreadable", { example: `4x${rules.multipliers.at(-1)}` }));
  const multiplier = Number(full[2]);
  if (!rules.multipliers.includes(multiplier)) {
    return fail("unreadable", message("target.no-multiplier", { multipliers: anyOf(rules.multipliers) }));
  }
  return ok(stepsOf(Number(full[1]), multiplier));
}

function readingsOf(rules: HouseRules, points: number): TurnStep[][] {
  return [...new Set(rules.faces)].flatMap((face) =>
    rules.multipliers.filter((by) => pointsOf(face, by) === points).map((by) => stepsOf(face, by)),
  );
}

function readPoints(rules: HouseRules, points: number): Turn {
  const readings = readingsOf(rules, points);
  const [only, ...others] = readings;
  if (!only) return fail("unreadable", message("target.no-points"));
  if (others.length === 0) return ok(only);
  return fail("unreadable", message("target.which", { turns: anyOf(readings.flatMap(write)) }));
}

function stepsOf(face: number, multiplier: number): TurnStep[] {
  return [
    { kind: "roll", face },
    { kind: "choice", move: moveFor(multiplier) },
  ];
}

function write(steps: readonly TurnStep[]): string[] {
  return steps.flatMap((step, index) => {
    if (step.kind !== "roll") return [];
    const next = steps[index + 1];
    return `${step.face}${next?.kind === "choice" ? next.move : "?"}`;
  });
}
