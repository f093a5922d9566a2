import { at, replaced } from "../core/lists.ts";
import { addTurn, EMPTY_HAND, handOf } from "../games/target-100/hand.ts";
import { defaultMultiplier } from "../games/target-100/house-rules.ts";
import type { ClassEvent } from "./events.ts";
import { evolvePairs, unpaired } from "./pairs.ts";
import { readSnapshot } from "./snapshot.ts";
import { closestTotal, scoreIn } from "./standings.ts";
import { type ClassRound, type ClassState, hasBegun, newRound, type Pupil, type PupilRound, phaseOf } from "./state.ts";
import { type Sum, withAnswer } from "./sums.ts";
import { timeAt } from "./times.ts";

const DEALT: PupilRound = { hand: EMPTY_HAND, missed: [] };

export function evolveClass(before: ClassState, event: ClassEvent): ClassState {
  const state = { ...before, seq: before.seq + 1 };
  const { round, pupils } = state;
  const stepped = (next: ClassRound): ClassState => ({ ...state, beat: state.beat + 1, round: next });
  const withPupil = (id: number, change: Partial<Pupil>): ClassState => ({
    ...state,
    pupils: replaced(pupils, id, { ...at(pupils, id), ...change }),
  });
  const dealtTo = (id: number): ClassRound => ({ ...round, players: new Map(round.players).set(id, DEALT) });
  switch (event.type) {
    case "joined": {
      const { type: _, ...pupil } = event;
      return { ...state, pupils: [...pupils, { ...pupil, id: pupils.length, removed: false }] };
    }
    case "enrolled": {
      const listed = { key: "", removed: false, away: true };
      const added = event.pupils.map((pupil, index) => ({ ...listed, ...pupil, id: pupils.length + index }));
      return { ...state, pupils: [...pupils, ...added] };
    }
    case "labelled":
      return withPupil(event.pupil, { label: event.label });
    case "cards-dealt": {
      const cards = new Map(event.cards.map(([id, card]) => [id, { card }]));
      return { ...state, pupils: pupils.map((pupil) => ({ ...pupil, ...cards.get(pupil.id) })) };
    }
    case "card-replaced":
      return withPupil(event.pupil, { card: event.card, key: "" });
    case "arrived":
      return {
        ...withPupil(event.pupil, { away: false, hereUntil: event.until, leftOut: undefined }),
        round: event.dealt ? dealtTo(event.pupil) : round,
      };
    case "left":
      return withPupil(event.pupil, { hereUntil: 0 });
    case "left-out":
      return unpaired(withPupil(event.pupil, { hereUntil: 0, leftOut: true }), event.pupil);
    case "removed":
      return {
        ...unpaired(withPupil(event.pupil, { removed: true }), event.pupil),
        round: phaseOf(state) === "ready" && !at(pupils, event.pupil).away ? dealtTo(event.pupil) : round,
      };
    case "readmitted":
      return withPupil(event.pupil, { name: event.name, removed: false });
    case "switched":
      return { ...state, switches: { ...state.switches, ...event.switches } };
    case "chose": {
      const choices = new Map(round.choices).set(event.pupil, event.multiplier);
      return { ...state, round: { ...round, choices, ...(!state.switches.adding && { choseUnasked: true }) } };
    }
    case "answered": {
      const sums = withAnswer(state.rules, state.sums.get(event.pupil) ?? [], event.asked, event.answer, round.times);
      return { ...state, sums: new Map(state.sums).set(event.pupil, sums) };
    }
    case "rolled": {
      const isDealt = ({ id, removed, away }: Pupil): boolean =>
        !away && !event.gone?.includes(id) && (!removed || round.players.has(id));
      const players =
        round.faces.length > 0 ? round.players : new Map(pupils.filter(isDealt).map(({ id }) => [id, DEALT]));
      const times =
        event.at === undefined ? round.times : [...(round.times ?? []), [round.faces.length, event.at] as const];
      return {
        ...stepped({ ...round, times, rolledOn: state.beat + 1, faces: [...round.faces, event.face], players }),
        startedAt: hasBegun(state) ? state.startedAt : (event.at ?? state.startedAt),
      };
    }
    case "retracted":
      return { ...stepped(retract(state)), sums: undoSums(state, round.faces.length - 1) };
    case "revealed":
      return stepped(reveal(state));
    case "restarted":
      return { ...stepped(newRound(round.script)), sums: undoSums(state, 0) };
    case "next-round":
      return {
        ...stepped(newRound(event.replay ? round.faces : null)),
        past: [...state.past, round],
        scores: new Map(pupils.map(({ id }) => [id, scoreIn(state, id)])),
      };
    case "paired":
    case "pairs-ended":
      return { ...stepped(round), pairPlay: evolvePairs(state, event) };
    case "pair-moved":
    case "pair-answered":
    case "pair-restarted":
      return { ...state, pairPlay: evolvePairs(state, event) };
    case "restated":
      return readSnapshot(event.lesson);
  }
}

/** The sums of rolls that are taken back still count, so each keeps what its round would have said of it. */
function undoSums({ sums, past, round, startedAt }: ClassState, fromTurn: number): ClassState["sums"] {
  const undo = (sum: Sum): Sum =>
    sum.undone || sum.round !== past.length || sum.turn < fromTurn
      ? sum
      : { ...sum, undone: { at: timeAt(round.times, sum.turn) ?? startedAt, replay: round.script !== null } };
  return new Map([...sums].map(([id, own]) => [id, own.map(undo)]));
}

/** The last roll goes, with the choices for it, whether or not they have been shown. */
function retract({ round, rules }: ClassState): ClassRound {
  const faces = round.faces.slice(0, -1);
  const before = ({ hand, missed }: PupilRound): PupilRound => ({
    hand: handOf(
      rules,
      faces,
      hand.turns.slice(0, faces.length).map(({ multiplier }) => multiplier),
    ),
    missed: missed.filter((turn) => turn < faces.length),
  });
  return {
    ...newRound(round.script),
    times: round.times?.filter(([turn]) => turn < faces.length),
    faces,
    splits: round.splits.slice(0, faces.length),
    players: new Map([...round.players].map(([id, played]) => [id, before(played)])),
  };
}

function reveal({ round: { choseUnasked, ...round }, rules, pupils, switches }: ClassState): ClassRound {
  const turn = round.splits.length;
  const isHere = (id: number): boolean => !at(pupils, id).removed;
  const players = new Map<number, PupilRound>();
  for (const [id, { hand, missed }] of round.players) {
    if (turn === rules.rolls - 1 && !isHere(id)) continue;
    const chosen = round.choices.get(id);
    players.set(id, {
      hand: addTurn(rules, hand, at(round.faces, turn), chosen ?? defaultMultiplier(rules)),
      missed: chosen === undefined ? [...missed, turn] : missed,
    });
  }
  const choices = [...players.keys()].filter(isHere).map((id) => round.choices.get(id));
  // One who was bust already had no choice to make.
  const missing = [...round.players].filter(
    ([id, { hand }]) => isHere(id) && !hand.bust && !round.choices.has(id),
  ).length;
  const counts = rules.multipliers.map((by) => choices.filter((chosen) => chosen === by).length);
  return {
    ...round,
    closest: turn === rules.rolls - 1 ? closestTotal({ players }) : null,
    players,
    choices: new Map(),
    splits: [...round.splits, { counts, missing, ...(switches.adding && !choseUnasked && { adding: true }) }],
  };
}
