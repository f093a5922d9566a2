// Joins a child's progress on two devices. What was earned on either stays, and of the rest the further or later.
import { mergeOracle } from "./oracle.ts";
import { type Progress, resultsIn, type StageProgress } from "./progress.ts";
import { SKILLS } from "./skills.ts";
import { STAGE_IDS } from "./stages.ts";

function later<Part extends { at: number } | undefined>(own: Part, other: Part): Part {
  return (other?.at ?? -1) > (own?.at ?? -1) ? other : own;
}

function ticksOf({ marks }: StageProgress): number {
  return resultsIn(Object.values(marks).join("")).filter(Boolean).length;
}

/** The later rows stand, unless the earlier have more ticks and more chances behind them, as no old copy of them has. */
function further(own: StageProgress, other: StageProgress): StageProgress {
  const [earlier, last] = other.markedAt > own.markedAt ? [own, other] : [other, own];
  const isAhead = (earlier.chances ?? 0) > (last.chances ?? 0) && ticksOf(earlier) > ticksOf(last);
  return isAhead && last.passed === undefined ? earlier : last;
}

function mergeStage(own: StageProgress, other: StageProgress): StageProgress {
  const days = [own.passed, other.passed].filter((day) => day !== undefined);
  const newer = later(own, other);
  const marked = further(own, other);
  return {
    ...marked,
    // It never falls, or an old copy would seem to be ahead.
    chances: Math.max(own.chances ?? 0, other.chances ?? 0) || undefined,
    at: newer.at,
    round: newer.round,
    match: newer.match,
    passed: days.length > 0 ? Math.min(...days) : undefined,
    skipped: own.skipped || other.skipped,
    wasStuck: own.wasStuck || other.wasStuck,
    remembered: Math.max(own.remembered ?? 0, other.remembered ?? 0) || undefined,
    review: marked.review ?? own.review ?? other.review,
  };
}

export function mergeProgress(own: Progress, other: Progress): Progress {
  const stages = STAGE_IDS.flatMap((id) => {
    const [here, there] = [own.stages[id], other.stages[id]];
    const stage = here && there ? mergeStage(here, there) : (here ?? there);
    return stage ? [[id, stage]] : [];
  });
  const skills = SKILLS.map((skill) => [skill, later(own.skills[skill], other.skills[skill])]);
  return {
    stages: Object.fromEntries(stages),
    skills: Object.fromEntries(skills.filter(([, marks]) => marks)),
    rivals: {
      ...later(own.rivals, other.rivals),
      beaten: [...new Set([...own.rivals.beaten, ...other.rivals.beaten])],
    },
    sinceReview: own.sinceReview,
    opening: later(own.opening, other.opening),
    oracle: own.oracle && other.oracle ? mergeOracle(own.oracle, other.oracle) : (own.oracle ?? other.oracle),
  };
}
