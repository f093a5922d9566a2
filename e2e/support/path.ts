import { beginRound } from "../../src/learning/practice.ts";
import { currentStage } from "../../src/learning/progress.ts";
import { stageOf } from "../../src/learning/stages.ts";
import { Simulation } from "../../test/support/learners.ts";

/** The progress of a simulated child who has just come to this stage, or with null to the top. */
export function progressAt(id, kind = "knows it all") {
  const child = new Simulation(kind, 1);
  for (let stage = currentStage(child.progress); stage && stage.id !== id; stage = currentStage(child.progress))
    child.round(stage);
  // Nothing is due to come back.
  for (const stage of Object.values(child.progress.stages)) stage.review.due = 1e6;
  return child.progress;
}

/** A device whose one person, Mia, has this progress. */
export const withProgress = (path) => (page) =>
  page.addInitScript(
    (person) => {
      localStorage["brink:people"] ??= JSON.stringify({
        player: person.id,
        first: person.id,
        people: [person],
        saves: [],
      });
    },
    { id: "mia", name: "Mia", tally: "t", settings: {}, games: {}, path },
  );

export const storedProgress = (page) => page.evaluate(() => JSON.parse(localStorage["brink:people"]).people[0].path);

/** A device on which a practice round of this stage is under way. */
export function atRound(id, round = {}) {
  const progress = progressAt(id);
  beginRound(progress, stageOf(id), { time: 1, day: 1 });
  Object.assign(progress.stages[id].round, round);
  return withProgress(progress);
}
