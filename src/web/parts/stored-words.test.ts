import { expect, it } from "vitest";
import { titleOfBot } from "../../people/bots.ts";
import { DELETED_PLAYER } from "../../people/kept-names.ts";
import { msg, sayPlainly } from "../ui/language.tsx";
import { shownName, shownReason } from "./stored-words.ts";

it("knows a bot by its id and a deleted player by their name", () => {
  expect(shownName({ id: "bot-perfect", name: "Ann" })).toBe(sayPlainly(titleOfBot("perfect")));
  expect(shownName({ id: "ann", name: "Deleted player" })).toBe(sayPlainly(DELETED_PLAYER));
  expect(shownName({ id: "ann", name: "Pip (bot)" })).toBe("Pip (bot)");
});

it.each(["Appointed at the command line.", "Claimed the server."])("translates %j only for the operator", (reason) => {
  expect(shownReason({ gm: null, reason })).toEqual(msg(reason));
  expect(shownReason({ gm: { id: "ann", name: "Ann" }, reason })).toBe(reason);
});

it("leaves a reason that it does not know", () => {
  expect(shownReason({ gm: null, reason: "Restored." })).toBe("Restored.");
});
