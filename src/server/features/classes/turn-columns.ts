// A hand's turns, as every download of results lays them out.
import { range } from "../../../core/lists.ts";
import type { Hand } from "../../../games/target-100/hand.ts";

export function turnHeadings(rolls: number): string[] {
  return range(rolls).flatMap((turn) => [`Roll ${turn + 1}`, `Multiplier ${turn + 1}`]);
}

export function turnCells({ turns }: Hand): number[] {
  return turns.flatMap(({ face, multiplier }) => [face, multiplier]);
}
