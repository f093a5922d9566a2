import { expect, it } from "vitest";
import { inEnglish } from "../../words/english.ts";
import { parseMoves } from "../notation.ts";
import { tell } from "../story.ts";
import { target100 } from "./referee.ts";

const game = target100();
const after = (moves) => parseMoves(game, moves).value.position;

it("adds nothing to a bust hand, and says so", () => {
  const [before, bust] = [after("60 1 60 1 5?"), after("60 1 60 1 50")];
  expect(bust.hands[0]).toMatchObject({ total: 120, bust: true, turns: [{ added: 60 }, { added: 60 }, { added: 0 }] });
  expect(inEnglish(tell(game, before, { kind: "choice", move: "x10" }, bust, ["Ann", "Ben"]))).toBe(
    "Ann is bust, so that adds nothing.",
  );
});

it("gives the game to the one who stays, whatever the score", () => {
  expect(after(`2 ${"1 ".repeat(11)} 5? out:0`)).toMatchObject({ winners: [1], wins: [0, 0], toMove: null });
});
