import { expect, it } from "vitest";
import { Chain } from "../dice/chain.ts";
import { darkhoundJack } from "../games/darkhound-jack/referee.ts";
import { findGame } from "../games/registry.ts";
import { deadline } from "./clock.ts";
import { decide } from "./decide.ts";
import { evolve, rebuild } from "./evolve.ts";
import { chainLength, MAX_VOIDS } from "./table.ts";

const chain = new Chain("ab".repeat(32), chainLength(darkhoundJack));
const by = (id) => ({ id, gm: id === "gm" });
const sit = (id) => ({ type: "sit", by: by(id), salt: id, autoApprove: false });

function opened(clock = null, settings = {}) {
  const created = { type: "created", game: "darkhound-jack", commitment: chain.link(0), by: "ann", clock };
  return rebuild("table", [{ ...created, ...settings, lineup: [null, null, null], seq: 1, at: 0 }], findGame);
}

const attempt = (table, command) => decide(table, command, { now: 0, outages: [], link: (index) => chain.link(index) });
const after = (start, commands) =>
  commands.reduce(
    (table, command) => evolve(table, { ...attempt(table, command).value, seq: table.seq + 1, at: 0 }),
    start,
  );

it("asks for approval again when the players change", () => {
  const approved = after(opened(), [sit("ann"), sit("bob"), { type: "approve", by: by("gm") }]);
  expect(after(approved, [sit("cy")]).status).toBe("playing");
  expect(after(approved, [{ type: "leave", by: by("bob") }, sit("cy"), sit("dee")]).status).toBe("awaiting-approval");
});

it("approves a game once, and only one that earns levels", () => {
  const approve = { type: "approve", by: by("gm") };
  expect(attempt(after(opened(), [sit("ann"), approve]), approve).error.code).toBe("already-approved");
  expect(attempt(opened(null, { friendly: true }), approve).error.code).toBe("no-approval-needed");
});

it("gives an unstarted table a week, or a day with a fast clock", () => {
  expect([null, 60, 86_400].map((clock) => deadline(opened(clock), []) / 86_400_000)).toEqual([7, 1, 7]);
});

it("stops taking calls after fifty", () => {
  const call = { type: "call", by: by("ann") };
  expect(attempt(after(opened(), [sit("ann"), ...Array(50).fill(call)]), call).error.code).toBe("too-many-calls");
});

it("has links for twenty-five full rounds, and two more for each void", () => {
  expect(chainLength(darkhoundJack)).toBeGreaterThanOrEqual((25 + 2 * MAX_VOIDS) * 3 * 6);
});

it("moves for nobody who has time left, or no clock", () => {
  for (const clock of [60, null]) {
    const playing = after(opened(clock), [sit("ann"), sit("bob"), sit("cy"), { type: "approve", by: by("gm") }]);
    expect(attempt(playing, { type: "time-up" }).error.code).toBe("not-due");
  }
});

it("refuses a history with a gap in it", () => {
  const table = opened();
  expect(() => evolve(table, { ...attempt(table, sit("ann")).value, seq: 3, at: 0 })).toThrow("cannot follow");
});
