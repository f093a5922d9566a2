import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { unwrap } from "../../src/core/result.ts";
import { makeMoves, parseMoves } from "../../src/games/notation.ts";
import { play, replay } from "../../src/games/play.ts";
import { inEnglish } from "../../src/words/english.ts";
import { scoreAgain } from "./scorers.ts";

/** The link parameters and flags that house rules stand beside. */
const TAKEN_NAMES = "game lang invite computer practice seats moves json help players seed bots games rotate".split(
  " ",
);

function freeze(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

/** Whole random games, with now and then a player leaving. Positions are frozen, so mutation throws. */
export function playouts(game, { leaving = true } = {}) {
  return fc.noBias(fc.infiniteStream(fc.nat())).map((numbers) => {
    const pick = (list) => list[numbers.next().value % list.length];
    const steps = [];
    const positions = [freeze(game.start)];
    const longest = game.maxRounds * (game.maxRollsPerRound * 2 + game.seats) + game.seats;
    while (positions.at(-1).toMove !== null && steps.length <= longest) {
      const { legal, left } = positions.at(-1);
      const move = pick(legal);
      let step = move === "roll" ? { kind: "roll", face: pick(game.faces) } : { kind: "choice", move };
      if (leaving && numbers.next().value % 90 === 0) {
        step = { kind: "leave", seat: pick(left.flatMap((gone, seat) => (gone ? [] : seat))) };
      }
      steps.push(step);
      positions.push(freeze(unwrap(play(game, positions.at(-1), step))));
    }
    return { steps, positions };
  });
}

/** What the rest of the product relies on in any game. */
export function conforms(game, numRuns = 150) {
  const always = (check) => fc.assert(fc.property(playouts(game), check), { numRuns });

  describe(`${inEnglish(game.title)} meets the contract`, () => {
    it("ends, with winners who have not left", () =>
      always(({ positions }) => {
        const end = positions.at(-1);
        expect(end).toMatchObject({ toMove: null, legal: [] });
        expect(end.winners.length).toBeGreaterThan(0);
        expect(end.winners.filter((seat) => end.left[seat])).toEqual([]);
      }));

    it("always has someone to move, and a cautious move for them", () =>
      always(({ positions }) => {
        for (const position of positions.slice(0, -1)) {
          expect(position.left[position.toMove]).toBe(false);
          expect(position.legal).toContain(game.cautious(position));
          expect(position.winners).toEqual([]);
        }
      }));

    it("keeps within its stated rounds and rolls", () =>
      always(({ steps, positions }) => {
        expect(positions.at(-1).round).toBeLessThanOrEqual(game.maxRounds);
        const rolls = [];
        steps.forEach((step, index) => {
          const { round } = positions[index];
          rolls[round - 1] = (rolls[round - 1] ?? 0) + (step.kind === "roll" ? 1 : 0);
        });
        expect(Math.max(...rolls.filter(Boolean))).toBeLessThanOrEqual(game.maxRollsPerRound);
      }));

    it("counts a win for each round won by a seat that stayed", () =>
      always(({ positions }) => {
        const { wins, left, results } = positions.at(-1);
        const won = (seat) => results.filter(({ winner }) => winner === seat).length;
        expect(wins).toEqual(left.map((gone, seat) => (gone ? 0 : won(seat))));
      }));

    it("replays to the position that was played, with the turns and the score that the written rules give", () =>
      always(({ steps, positions }) => {
        const end = unwrap(replay(game, steps));
        expect(end).toEqual(positions.at(-1));
        expect({
          movers: positions.slice(0, -1).map(({ toMove }) => toMove),
          rounds: end.results.map(({ winner }) => winner),
          winners: end.winners,
        }).toEqual(scoreAgain(game, steps));
      }));

    it("reads back what it writes, at any point", () =>
      fc.assert(
        fc.property(playouts(game), fc.nat(), ({ steps, positions }, point) => {
          const length = point % (steps.length + 1);
          const read = unwrap(parseMoves(game, makeMoves(game, steps.slice(0, length))));
          expect(read).toEqual({ steps: steps.slice(0, length), position: positions[length] });
        }),
      ));

    it("refuses impossible steps with a code", () =>
      always(({ positions }) => {
        const code = (position, step) => play(game, position, step).error?.code;
        expect(code(game.start, { kind: "roll", face: 1001 })).toBe("no-such-face");
        expect(code(positions.at(-2), { kind: "choice", move: "win" })).toBe("illegal-move");
        expect(code(positions.at(-2), { kind: "choice", move: "roll" })).toBe("illegal-move");
        expect(code(positions.at(-2), { kind: "leave", seat: game.seats })).toBe("not-in-game");
        expect(code(positions.at(-1), { kind: "roll", face: game.faces[0] })).toBe("game-over");
      }));

    it("names its house rules so that links and flags can carry them, and reads what it writes of them", () => {
      const { fields = {}, standard } = game.houseRules ?? {};
      const rules = game.choice.rules ?? standard;
      for (const [name, { read, write, show = write, fault }] of Object.entries(fields)) {
        expect(name).toMatch(/^[a-z]+$/);
        expect(TAKEN_NAMES).not.toContain(name);
        expect(fault(rules[name])).toBeNull();
        for (const text of [write(rules[name]), show(rules[name])]) expect(read(text).value).toEqual(rules[name]);
      }
    });

    it("answers any text with moves or a printable reason", () => {
      const nearMiss = fc.string({ unit: fc.constantFrom(..."0123456789x×*?.,; \n\tsout:\u001b") });
      fc.assert(
        fc.property(fc.oneof(nearMiss, fc.string({ unit: "binary" })), (text) => {
          const read = parseMoves(game, text);
          if (read.ok) expect(unwrap(replay(game, read.value.steps))).toEqual(read.value.position);
          else expect(inEnglish(read.error.why)).toMatch(/^\P{Cc}+$/u);
        }),
        { numRuns: 1000 },
      );
    });
  });
}
