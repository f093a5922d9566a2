import { addTurn, type Hand } from "../../../games/target-100/hand.ts";
import { type HouseRules, multiplierOf, pointsOf } from "../../../games/target-100/house-rules.ts";
import type { Preview } from "../../board/skin.ts";

export function previewChoice(rules: HouseRules, hand: Hand, face: number, move: string): Preview {
  if (hand.bust) return { text: "adds nothing" };
  const { total, bust } = addTurn(rules, hand, face, multiplierOf(move));
  return { text: `+${pointsOf(face, multiplierOf(move))} → ${total}`, warning: bust ? "bust" : undefined };
}
