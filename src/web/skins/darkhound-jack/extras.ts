import { JACK, roomLeft, SIDES } from "../../../games/darkhound-jack/hand.ts";
import type { Extras } from "../../board/skin.ts";
import { msg } from "../../ui/language.tsx";
import { DarkhoundRules } from "./rules.tsx";

export const darkhoundExtras: Extras = {
  Rules: DarkhoundRules,
  orders: {
    ready: [
      [msg("Roll for me while I cannot bust"), { rollBelow: roomLeft(SIDES) + 1, then: "ask", lasts: "game" }],
      [msg("Stand at my next turn"), { rollBelow: 0, then: "stand", lasts: "round" }],
    ],
    highest: JACK,
  },
  goals: { solver: msg("Get all five of a day's positions right.") },
  bests: { jacks: msg("Most DarkhoundJacks in a game") },
};
