import { message } from "../../core/message.ts";
import { fail, ok } from "../../core/result.ts";
import type { Notation } from "../game.ts";

export const STAND = "stand";

export const darkhoundNotation: Notation = {
  example: "10 7 9 9 4 11 stand",
  read(turn) {
    if (/^\d+$/.test(turn)) return ok([{ kind: "roll", face: Number(turn) }]);
    if ([STAND, "stay", "s"].includes(turn)) return ok([{ kind: "choice", move: STAND }]);
    return fail("unreadable", message("jack.unreadable", { stand: STAND }));
  },
  write: (steps) => steps.map((step) => (step.kind === "roll" ? String(step.face) : step.move)),
};
