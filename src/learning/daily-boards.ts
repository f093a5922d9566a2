import { seededDie } from "../analysis/seeded.ts";
import { otherBoards, type PuzzleBoard, puzzleBoards } from "../games/target-100/boards.ts";
import { STANDARD_RULES } from "../games/target-100/house-rules.ts";
import { STAGE_IDS, type Stage } from "./stages.ts";

/** More than there are days, so that no two stages share a day's dice. */
const SEEDS_A_STAGE = 100_000;

/** A seed's boards: everyone's, or a stage's, which has none of those. A change here changes a day under way. */
export function dailyBoards(seed: number, stage?: Stage): PuzzleBoard[] {
  if (!stage) return puzzleBoards(STANDARD_RULES, seededDie(STANDARD_RULES.faces, seed));
  const isStandard = JSON.stringify(stage.rules) === JSON.stringify(STANDARD_RULES);
  const ownSeed = seed + SEEDS_A_STAGE * (STAGE_IDS.indexOf(stage.id) + 1);
  return otherBoards(stage.rules, seededDie(stage.rules.faces, ownSeed), isStandard ? dailyBoards(seed) : []);
}
