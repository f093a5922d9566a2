import { addTurn, type Hand } from "../../../games/target-100/hand.ts";
import { type HouseRules, multiplierOf, pointsOf } from "../../../games/target-100/house-rules.ts";
import type { Preview } from "../../board/skin.ts";
import { say, t } from "../../ui/language.tsx";

export function previewChoice(rules: HouseRules, hand: Hand, face: number, move: string): Preview {
  if (hand.bust) return { text: t("adds nothing") };
  const { total, bust } = addTurn(rules, hand, face, multiplierOf(move));
  return {
    text: <span dir="ltr">{`+${say(pointsOf(face, multiplierOf(move)))} → ${say(total)}`}</span>,
    warning: bust ? t("bust") : undefined,
  };
}
