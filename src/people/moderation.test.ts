import { expect, it } from "vitest";
import { decideModeration } from "./moderation.ts";

const ANN = { id: "ann", level: 2, gm: false, suspended: false, deleted: false };
const SELF = { id: "gm", gm: true, everGm: true };

it.each([
  [{ act: "adjust-level", change: -2 }, {}, { type: "adjusted", amount: -2 }],
  [{ act: "adjust-level", change: -3 }, {}, "below-zero"],
  [{ act: "adjust-level", change: 0 }, {}, "no-change"],
  [{ act: "adjust-level", change: 1 }, SELF, "own-level"],
  [{ act: "suspend" }, {}, { type: "suspended" }],
  [{ act: "suspend" }, { suspended: true }, "no-change"],
  [{ act: "suspend" }, { gm: true }, "is-gm"],
  [{ act: "reinstate" }, { suspended: true }, { type: "reinstated" }],
  [{ act: "reinstate" }, {}, "no-change"],
  [{ act: "sign-in-link" }, {}, { type: "issued-link" }],
  [{ act: "sign-in-link" }, SELF, "is-gm"],
  [{ act: "sign-in-link" }, { everGm: true }, "is-gm"],
  [{ act: "delete" }, { awaited: true }, { type: "deleted" }],
  [{ act: "delete" }, {}, "claimed"],
  [{ act: "appoint" }, {}, { type: "appointed" }],
  [{ act: "appoint" }, { gm: true }, "no-change"],
  [{ act: "appoint" }, { suspended: true }, "suspended"],
  [{ act: "remove-gm" }, { gm: true }, { type: "removed-gm" }],
  [{ act: "remove-gm" }, {}, "no-change"],
  [{ act: "remove-gm" }, SELF, "last-gm"],
  [{ act: "rename", name: "Bo" }, { deleted: true }, "not-found"],
  [{ act: "hide-label", roll: 4 }, { deleted: true }, { type: "hid-label", amount: 4 }],
])("rules on %j for a player with %j", (moderation, standing, expected) => {
  const player = { ...ANN, ...standing };
  const gms = player.gm && player.id !== "gm" ? [SELF, player] : [SELF];
  const ruling = decideModeration(moderation, "gm", player, gms);
  expect(ruling.ok ? ruling.value : ruling.error.code).toEqual(expected);
});
