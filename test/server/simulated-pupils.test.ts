import { expect, it } from "vitest";
import { sharesNamed } from "../support/pupils.ts";

it("names nine in ten pupils who have a need for that need, and at most one in twenty sound pupils", () => {
  const shares = sharesNamed(200, 1);
  expect(new Set(shares.map(({ need }) => need))).toEqual(new Set(["no-carry", "bold", "timid", undefined]));
  expect(shares.filter(({ need, share }) => (need ? share < 0.9 : share > 0.05))).toEqual([]);
});
