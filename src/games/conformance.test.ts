import { expect, it } from "vitest";
import { conforms } from "../../test/support/conformance.ts";
import { positionVectors } from "../../test/support/vectors.ts";
import { unwrap } from "../core/result.ts";
import { makeMoves, parseMoves } from "./notation.ts";
import { findGame, GAMES } from "./registry.ts";

for (const game of GAMES) conforms(game);

it("games that share the name of a house rule agree on its kind", () => {
  const fields = GAMES.flatMap(({ houseRules }) => Object.entries(houseRules?.fields ?? {}));
  const kinds = Object.fromEntries(fields.map(([name, { kind }]) => [name, kind]));
  for (const [name, { kind }] of fields) expect(kind, name).toBe(kinds[name]);
});

it.each(positionVectors)("vector %#: $game $about", ({ game: id, moves, about, chances, options, ...expected }) => {
  const game = unwrap(findGame({ game: id }));
  const { steps, position } = unwrap(parseMoves(game, moves));
  expect(position).toMatchObject(expected);
  expect(makeMoves(game, steps)).toBe(moves);
});
