import type { PupilView, SharedView, TeacherView } from "../../api/classes.ts";
import { bestFirst, scoreIn } from "../../classroom/standings.ts";
import { type ClassState, hasBegun, phaseOf } from "../../classroom/state.ts";
import { at } from "../../core/lists.ts";
import { EMPTY_HAND } from "../../games/target-100/hand.ts";
import { isoTime } from "../../records/make.ts";
import type { ClassRow } from "../../store/schema.ts";

/**
 * What each person may see of a lesson. Nobody, the teacher included, sees another's choice before it is shown. The
 * teacher's view goes on the projector, so it has nothing of the report, and no label or card.
 */
export interface ClassViews {
  teacher(): TeacherView;
  pupil(id: number): PupilView;
}

export function viewsOf(row: ClassRow, state: ClassState): ClassViews {
  const { seq, beat, rules, switches, round, past, startedAt } = state;
  const phase = phaseOf(state);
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
    closest: round.closest,
  };
  const handOf = (pupil: number): PupilView["hand"] =>
    phase === "ready" ? EMPTY_HAND : (round.players.get(pupil)?.hand ?? null);
  const listed = (removed: boolean): TeacherView["pupils"] =>
    state.pupils
      .filter((each) => each.removed === removed && !each.erased && !each.away)
      .map(({ id, name }) => ({
        id,
        name,
        ...scoreIn(state, id),
        total: handOf(id)?.total ?? null,
        chosen: round.choices.has(id),
      }))
      .sort(bestFirst);
  return {
    teacher: () => ({
      ...shared,
      id: row.id,
      code: row.code,
      expiresAt: isoTime(row.expires_at),
      startedAt: hasBegun(state) ? isoTime(startedAt) : null,
      pupils: listed(false),
      removed: listed(true),
    }),
    pupil: (id) => ({
      ...shared,
      id,
      name: at(state.pupils, id).name,
      away: at(state.pupils, id).away === true,
      rolledOn: round.rolledOn,
      hand: handOf(id),
      choice: round.choices.get(id) ?? null,
      wins: scoreIn(state, id).wins,
    }),
  };
}
