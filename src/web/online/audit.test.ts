import { expect, it } from "vitest";
import { diceVectors } from "../../../test/support/vectors.ts";
import { findGame } from "../../games/registry.ts";
import { historyOf } from "../../table/history.ts";
import { auditTable } from "./audit.ts";

const { commitment, salts, rolls } = diceVectors.chains[0];
const events = [
  { type: "created", game: "target-100", commitment, by: "ann", lineup: [null, null], clock: null },
  { type: "seated", seat: 0, player: "ann", salt: salts[0] },
  { type: "seated", seat: 1, player: "bob", salt: salts[1] },
  { type: "rolled", seat: 0, ...rolls[0] },
].map((event, index) => ({ ...event, seq: index + 1, at: 0 }));
const history = historyOf("table", events, findGame);
const remembered = { commitment, salts: salts.join(), rolls: 1, sent: { ann: { since: 1, salts: [salts[0]] } } };

it("passes a table that is as this device remembers it", () => {
  expect(auditTable(history, remembered)).toBeNull();
  expect(auditTable(history, { sent: { ann: { since: 2, salts: ["not used yet"] } } })).toBeNull();
});

it.each([
  [{ commitment: "0".repeat(64) }, "commitment"],
  [{ salts: "red,green" }, "salts have changed"],
  [{ rolls: 2 }, "missing"],
  [{ sent: { ann: { since: 1, salts: ["mine"] } } }, "not the one that this device sent"],
])("raises the alarm when it remembers %j", (change, alarm) => {
  expect(auditTable(history, { ...remembered, ...change })).toContain(alarm);
});
