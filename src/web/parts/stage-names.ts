import type { Words } from "../../core/message.ts";
import type { StageId } from "../../learning/stages.ts";
import { msg } from "../ui/language.tsx";

export const STAGE_NAMES: Readonly<Record<StageId, Words>> = {
  rods: msg("Rods and cubes"),
  edge: msg("Don't go over"),
  ones: msg("Add the ones"),
  tens: msg("Add the tens"),
  swap: msg("Swap ten cubes"),
  bridge: msg("Make a ten"),
  fill: msg("Fill the gap"),
  room: msg("Leave some room"),
  ahead: msg("Plan ahead"),
  coins: msg("Coins"),
  hundreds: msg("Hundreds"),
  tenths: msg("Tenths"),
};
