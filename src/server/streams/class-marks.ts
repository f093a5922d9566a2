// Marks the stored work that pupils' summaries leave out, for a report or to save new summaries.
import type { Pupil } from "../../classroom/state.ts";
import { readLesson, readStartedWork } from "../../store/lessons.ts";
import type { Db } from "../../store/schema.ts";
import type { Summaries } from "../../store/summaries.ts";
import { ClassMarks, type Summary } from "../../term/report.ts";
import { fingerprintOf } from "../base/fingerprint.ts";

/**
 * Saved with each summary, so that any change to the code that marks reaches every class. It is taken at the start,
 * since an upgrade may replace the files under a running server.
 */
export const MARKING = fingerprintOf(import.meta.url);

/** Runs one piece of long work when its turn comes. */
export type InTurn = (piece: () => Promise<void>) => Promise<void>;

/** Carries on from saved summaries, a lesson to a turn. */
export async function markOn(
  db: Db,
  classId: string,
  roster: readonly Pupil[],
  { saved, unmarked }: Pick<Summaries, "saved" | "unmarked">,
  inTurn: InTurn,
): Promise<ClassMarks> {
  const marks = new ClassMarks(
    roster,
    [...saved].map(([pupil, data]): [number, Summary] => [pupil, JSON.parse(data)]),
  );
  for (const { lesson, pupils } of unmarked)
    await inTurn(async () => {
      const record = await readLesson(db, classId, lesson);
      if (record) marks.add({ record, works: await readStartedWork(db, classId, lesson, pupils) });
    });
  return marks;
}
