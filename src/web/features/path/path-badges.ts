import { ORACLE_LEVELS } from "../../../learning/oracle.ts";
import { isPassed, type Progress } from "../../../learning/progress.ts";
import { STAGES } from "../../../learning/stages.ts";
import type { Badge } from "../../parts/badges.tsx";
import { msg } from "../../ui/language.tsx";

const LONG_WAIT = 14;

/** Each follows from the progress, and so needs no storing. */
export function badgesOn(progress: Progress): Badge[] {
  const stages = Object.values(progress.stages);
  return [
    {
      id: "comeback",
      title: msg("Never gave up"),
      goal: msg("Pass a stage that was hard at first."),
      earned: stages.some(({ wasStuck, passed }) => wasStuck && passed !== undefined),
    },
    {
      id: "memory",
      title: msg("Long memory"),
      goal: msg("Do well at a stage that comes back after two weeks."),
      earned: stages.some(({ remembered = 0 }) => remembered >= LONG_WAIT),
    },
    {
      id: "rivals",
      title: msg("Up the ladder"),
      goal: msg("Climb past every rival, and beat Sage."),
      earned: progress.rivals.beaten.includes("sage"),
    },
    {
      id: "summit",
      title: msg("Every star"),
      goal: msg("Win the star of every stage."),
      earned: STAGES.every((stage) => isPassed(progress, stage)),
    },
    {
      id: "oracle",
      title: msg("As wise as Oracle"),
      goal: msg("Pass Oracle's last level."),
      earned: progress.oracle?.best === ORACLE_LEVELS,
    },
  ];
}
