import { expect, it } from "vitest";
import { at } from "../../../core/lists.ts";
import { findGame } from "../../../games/registry.ts";
import { tell } from "../../../games/story.ts";
import { historyOf } from "../../../table/history.ts";
import { inEnglish } from "../../../words/english.ts";
import { toldAsItWas } from "./substitutes.ts";

const gm = { by: "gm", reason: "Why." };
const jack = [10, 1, 1, 11].map((face, turn) => ({ type: "rolled", seat: turn % 3, face, link: "" }));

/** The last roll, as a board that has only today's names tells it. */
function lastRollAfter(...later) {
  const events = [
    { type: "created", game: "darkhound-jack", friendly: true, lineup: [null, null, null], by: "Ann" },
    ...["Ann", "Bob", "Cy"].map((player, seat) => ({ type: "seated", seat, player, salt: "a" })),
    ...later,
  ].map((event, index) => ({ ...event, seq: index + 1, at: 0 }));
  const history = historyOf("id", events, findGame);
  const { game, seats, steps } = at(history, history.length - 1).after;
  const { before, after } = history.findLast(({ event }) => event.type === "rolled");
  const names = seats.map(({ player }) => player);
  return inEnglish(
    tell(
      toldAsItWas(game, () => history, String),
      before.position,
      steps.at(-1),
      after.position,
      names,
    ),
  );
}

const substitute = (player) => ({ type: "substituted", seat: 0, player, ...gm });

it("tells a roll and a round under the name of whoever had the seat then", () => {
  expect(lastRollAfter(...jack, substitute("Dee"), substitute("Eve"))).toMatch(/^Ann rolls .*Ann wins round 1/);
});

it("gives a substitute the round that they won after a void", () => {
  const replayed = [...jack, { type: "voided", round: 1, ...gm }, substitute("Dee"), ...jack];
  expect(lastRollAfter(...replayed, substitute("Eve"))).toMatch(/^Dee rolls .*Dee wins round 1/);
});
