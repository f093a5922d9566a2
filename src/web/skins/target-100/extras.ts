import type { TargetGame } from "../../../games/target-100/referee.ts";
import type { Extras } from "../../board/skin.ts";
import { msg } from "../../ui/language.tsx";
import { puzzle } from "./puzzle.tsx";
import { TargetRules } from "./rules.tsx";

export const targetExtras: Extras<TargetGame> = {
  Rules: TargetRules,
  orders: { ready: [[msg("Play my turns when I am bust"), { rollBelow: 0, then: "stand", lasts: "game" }]] },
  puzzle,
  goals: {
    exact: msg("End a round on exactly 100."),
    steady: msg("Score 90 or more in every round of a game."),
    solver: msg("Find the best total on all three boards of everyone's puzzle."),
  },
  bests: { round: msg("Closest round"), average: msg("Best average in a game") },
};
