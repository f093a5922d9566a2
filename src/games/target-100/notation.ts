import type { Notation, TurnStep } from "../game.ts";
import { at, inWords } from "../lists.ts";
import { fail, ok, type Result } from "../result.ts";
import { type HouseRules, moveFor, pointsOf } from "./house-rules.ts";

type Turn = Result<readonly TurnStep[], "unreadable">;

export function targetNotation(rules: HouseRules): Notation {
  const [face, other] = [at(rules.faces, rules.faces.length >> 1), at(rules.faces, 1)];
  const example = `${face}x${rules.multipliers.at(-1)} ${other}x${rules.multipliers[0]} ${face}?`;
  return { example, tidy: (text) => ok(joinSigns(text)), read: (turn) => readTurn(rules, turn), write };
}

function joinSigns(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/ ?[x×✕*] ?/g, "x")
    .replace(/ \?/g, "?");
}

function readTurn(rules: HouseRules, turn: string): Turn {
  const waiting = /^(\d+)\?$/.exec(turn);
  if (waiting) return ok([{ kind: "roll", face: Number(waiting[1]) }]);
  if (/^\d*\.?\d+$/.test(turn)) return readPoints(rules, Number(turn));

  const full = /^(\d+)x(\d*\.?\d+)$/.exec(turn);
  if (!full) return fail("unreadable", `write the face and its multiplier, like 4x${rules.multipliers.at(-1)}`);
  const multiplier = Number(full[2]);
  if (!rules.multipliers.includes(multiplier)) {
    return fail("unreadable", `a roll is multiplied by ${inWords(rules.multipliers, "or")}`);
  }
  return ok(stepsOf(Number(full[1]), multiplier));
}

function readPoints(rules: HouseRules, points: number): Turn {
  const readings = [...new Set(rules.faces)].flatMap((face) =>
    rules.multipliers.filter((by) => pointsOf(face, by) === points).map((by) => stepsOf(face, by)),
  );
  const [only, ...others] = readings;
  if (!only) return fail("unreadable", "no roll makes that many points");
  if (others.length === 0) return ok(only);
  return fail("unreadable", `that could be ${inWords(readings.flatMap(write), "or")}, so write which`);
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
