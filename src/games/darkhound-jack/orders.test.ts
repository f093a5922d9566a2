import { expect, it } from "vitest";
import { quickMove } from "../../analysis/bots.ts";
import { seededWords } from "../../analysis/seeded.ts";
import { stepFor } from "../../analysis/simulation.ts";
import { play } from "../play.ts";
import { darkhoundJack as game } from "./referee.ts";

const GAMES = 5000;

it("takes a game of over fifty turns to about twenty decisions with the one-tap order, and never busts by it", () => {
  const nextWord = seededWords(1);
  let [turns, decisions, busts] = [0, 0, 0];
  for (let played = 0; played < GAMES; played++)
    for (let position = game.start; position.toMove !== null; turns++) {
      const { toMove, results } = position;
      const ordered = game.underOrders(position, { rollBelow: 11, then: "ask" });
      if (!ordered) decisions++;
      position = play(
        game,
        position,
        stepFor(game, ordered ?? quickMove("sensible", game, position, Math.random), nextWord),
      ).value;
      if (ordered && (position.results[results.length] ?? position).hands[toMove].status === "bust") busts++;
    }
  expect([Math.round(turns / GAMES), Math.round(decisions / GAMES), busts]).toEqual([53, 20, 0]);
});
