import { expect, test } from "vitest";
import { renameSeat } from "./names.ts";

test("a name on show cannot be taken, and one behind a bot is swapped", () => {
  const rename = (typed) => renameSeat(["Ann", "Bob", "Cy"], [undefined, undefined, "beginner"], 0, typed);
  for (const typed of [" ＢＯＢ ", "pip (bot)"]) expect(rename(typed).error.code).toBe("name-taken");
  expect(rename("ANN").value).toEqual(["ANN", "Bob", "Cy"]);
  expect(rename("cy").value).toEqual(["cy", "Bob", "Ann"]);
});

test("a name that Brink gave cannot be taken in the page's language either, and is kept as it was saved", () => {
  const shown = (name) => name.replace("Player", "Joueur");
  const rename = (typed) => renameSeat(["Player 1", "Player 2"], [], 0, typed, shown);
  for (const typed of ["joueur 2", "player 2"]) expect(rename(typed).error.code).toBe("name-taken");
  expect(rename("Ann").value).toEqual(["Ann", "Player 2"]);
});
