import { expect, test } from "vitest";
import { renameSeat } from "./names.ts";

test("a name on show cannot be taken, and one behind a bot is swapped", () => {
  const rename = (typed) => renameSeat(["Ann", "Bob", "Cy"], [undefined, undefined, "beginner"], 0, typed);
  for (const typed of [" ＢＯＢ ", "pip (bot)"]) expect(rename(typed).error.code).toBe("name-taken");
  expect(rename("ANN").value).toEqual(["ANN", "Bob", "Cy"]);
  expect(rename("cy").value).toEqual(["cy", "Bob", "Ann"]);
});
