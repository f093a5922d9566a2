import type { PupilView, SharedView, Stuck, TeacherView } from "../../api/classes.ts";
import { isHere } from "../../classroom/attendance.ts";
import { gamesWon, type Pair, pairOf, pairsAt, pairWorkIn, stepFor } from "../../classroom/pairs.ts";
import { bestFirst, scoreIn } from "../../classroom/standings.ts";
import { type ClassState, hasBegun, isFlagged, type Pupil, phaseOf } from "../../classroom/state.ts";
import { stuckIn } from "../../classroom/stuck.ts";
import { at } from "../../core/lists.ts";
import { makeMoves } from "../../games/notation.ts";
import { EMPTY_HAND } from "../../games/target-100/hand.ts";
import { target100 } from "../../games/target-100/referee.ts";
import { isoTime } from "../../records/make.ts";
import type { ClassRow } from "../../store/schema.ts";

/**
 * What each person may see of a lesson. Nobody, the teacher included, sees another's choice before it is shown. The
 * teacher's view goes on the projector, so it has nothing of the report, and no label or card.
 */
export interface ClassViews {
  teacher(): TeacherView;
  /** For her desk alone. */
  stuck(): Stuck;
  pupil(id: number): PupilView;
}

type Place = "pupils" | "absent" | "removed";

export function viewsOf(row: ClassRow, state: ClassState, now: number): ClassViews {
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
  const placeOf = (pupil: Pupil): Place => {
    if (pupil.removed) return "removed";
    const hasPlayed = (): boolean => [...past, round].some(({ players }) => players.has(pupil.id));
    return isHere(pupil, now) || hasPlayed() ? "pupils" : "absent";
  };
  const listed = (place: Place): TeacherView[Place] =>
    state.pupils
      .filter((pupil) => !pupil.erased && placeOf(pupil) === place)
      .map((pupil) => ({
        id: pupil.id,
        name: pupil.name,
        ...scoreIn(state, pupil.id),
        total: handOf(pupil.id)?.total ?? null,
        chosen: round.choices.has(pupil.id),
        away: !isHere(pupil, now),
        onRemovedDevice: isFlagged(pupil),
      }))
      .sort(bestFirst);
  const pairs = pairsAt(state, now);
  const gameOf = (pair: Pair | undefined, reader: number): PupilView["pair"] =>
    pair
      ? {
          names: pair.pupils.map((id) => at(state.pupils, id).name),
          playedBy: pair.device === undefined || pair.device === reader ? null : at(state.pupils, pair.device).name,
          game: pair.game,
          moves: makeMoves(target100(rules), pair.steps.map(stepFor)),
        }
      : null;
  return {
    teacher: () => ({
      ...shared,
      id: row.id,
      code: row.code,
      expiresAt: isoTime(row.expires_at),
      startedAt: hasBegun(state) ? isoTime(startedAt) : null,
      pupils: listed("pupils"),
      absent: listed("absent"),
      removed: listed("removed"),
      pairs: pairs?.map((pair) => ({ pupils: pair.pupils, rounds: pair.position.wins, games: gamesWon(pair) })) ?? null,
      pairsLapsed: !pairs && pairWorkIn(state) !== undefined,
    }),
    stuck: () => ({ seq, stuck: stuckIn(state, now) }),
    pupil: (id) => ({
      ...shared,
      id,
      name: at(state.pupils, id).name,
      away: !isHere(at(state.pupils, id), now),
      leftOut: at(state.pupils, id).leftOut === true,
      // A roll that they let go by has no sum.
      rolledOn: round.players.get(id)?.missed.includes(round.faces.length - 1) ? null : round.rolledOn,
      hand: handOf(id),
      choice: round.choices.get(id) ?? null,
      wins: scoreIn(state, id).wins,
      inPairs: pairs !== undefined,
      pair: gameOf(pairOf(pairs, id), id),
    }),
  };
}
