import type { PupilView, SharedView, TeacherView } from "../../api/classes.ts";
import { type Lesson, type Pupil, phaseOf } from "../../classroom/lesson.ts";
import { closestTotal, standingsOf } from "../../classroom/standings.ts";
import { EMPTY_HAND } from "../../games/target-100/hand.ts";
import { isoTime } from "../../records/make.ts";
import type { ClassRow } from "../../store/schema.ts";

/** What each person may see of a class. Nobody, the teacher included, sees another's choice before it is shown. */
export interface ClassViews {
  teacher(): TeacherView;
  pupil(pupil: Pupil): PupilView;
}

export function viewsOf({ id, code, expires_at }: ClassRow, lesson: Lesson): ClassViews {
  const { seq, beat, rules, switches, round, past } = lesson;
  const phase = phaseOf(lesson);
  const standings = standingsOf(lesson);
  const shared: SharedView = {
    seq,
    beat,
    rules,
    switches,
    phase,
    round: past.length + 1,
    replay: round.script !== null,
    faces: round.faces,
    splits: round.splits,
    closest: phase === "over" ? closestTotal(round) : null,
  };
  const handOf = (pupil: number): PupilView["hand"] =>
    phase === "ready" ? EMPTY_HAND : (round.players.get(pupil)?.hand ?? null);
  const listed = (removed: boolean): TeacherView["pupils"] =>
    standings
      .filter((each) => each.removed === removed)
      .map(({ id, name, wins, points }) => ({
        id,
        name,
        wins,
        points,
        total: handOf(id)?.total ?? null,
        chosen: round.choices.has(id),
      }));
  return {
    teacher: () => ({
      ...shared,
      id,
      code,
      expiresAt: isoTime(expires_at),
      pupils: listed(false),
      removed: listed(true),
    }),
    pupil: (pupil) => ({
      ...shared,
      name: pupil.name,
      hand: handOf(pupil.id),
      choice: round.choices.get(pupil.id) ?? null,
      wins: standings.find((each) => each.id === pupil.id)?.wins ?? 0,
    }),
  };
}
