import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { getGame, odds, parseMoves, play, review, verify } from "../../src/index.ts";

it("gives a fault as a code and a message, and nothing more", () => {
  const game = getGame("target-100").value;
  const results = [
    getGame("chess"),
    play(game, game.start, { kind: "roll", face: 7 }),
    parseMoves(game, "4x5"),
    verify(" "),
  ];
  expect(results).toStrictEqual(
    [
      ["unknown-game", "The games are target-100 and darkhound-jack."],
      ["no-such-face", "the die has no 7"],
      ["unreadable", 'Turn 1, "4x5": a roll is multiplied by 1 or 10.'],
      ["unreadable", "It is empty."],
    ].map(([code, message]) => ({ ok: false, error: { code, message } })),
  );
  expect(() => review(game, [{ kind: "roll", face: 7 }])).toThrow("no-such-face: Step 1: the die has no 7.");
});

it("gives names, reasons and summaries as strings of English", () => {
  const game = getGame("target-100", { target: 9.9, multipliers: [0.1, 1] }).value;
  expect(game.name).toBe("Target 9.9");
  const { steps } = review(game, parseMoves(game, "6x1 1x1 5x1").value.steps);
  expect(steps.at(-1).decision.reason).toBe("×1 would make 11, which is over 9.9. The other player has 1 so far.");
  expect(verify(readFileSync("test/fixtures/format-1/target-100.json")).value.summary).toMatch(
    /^Target 100, \d+ rolls: the dice, the moves and the result all agree\. .+ is the champion!$/,
  );
});

it("gives one object for a standard game, and counts its DarkhoundJacks", () => {
  const game = getGame("darkhound-jack").value;
  expect(getGame("darkhound-jack").value).toBe(game);
  const { position } = parseMoves(game, "10 7 9 11").value;
  for (const { jacks } of [position, odds(game, position)]) expect(jacks).toEqual([1, 0, 0]);
});
