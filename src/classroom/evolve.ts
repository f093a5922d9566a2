import { at, replaced } from "../core/lists.ts";
import { addTurn, EMPTY_HAND } from "../games/target-100/hand.ts";
import { defaultMultiplier } from "../games/target-100/house-rules.ts";
import { type ClassRound, type Lesson, newRound, type PupilRound, phaseOf, type Switches } from "./lesson.ts";

export type ClassEvent =
  | { readonly type: "joined"; readonly name: string; readonly key: string }
  | { readonly type: "removed"; readonly pupil: number }
  | { readonly type: "readmitted"; readonly pupil: number; readonly name: string }
  | { readonly type: "switched"; readonly switches: Partial<Switches> }
  | { readonly type: "chose"; readonly pupil: number; readonly multiplier: number }
  | { readonly type: "rolled"; readonly face: number }
  | { readonly type: "retracted" | "revealed" }
  | { readonly type: "next-round"; readonly replay: boolean };

const DEALT: PupilRound = { hand: EMPTY_HAND, missed: [] };

export function evolveLesson(before: Lesson, event: ClassEvent): Lesson {
  const lesson = { ...before, seq: before.seq + 1 };
  const { round, pupils } = lesson;
  const stepped = (next: ClassRound): Lesson => ({ ...lesson, beat: lesson.beat + 1, round: next });
  switch (event.type) {
    case "joined":
      return {
        ...lesson,
        pupils: [...pupils, { id: pupils.length, name: event.name, key: event.key, removed: false }],
      };
    case "removed":
      return {
        ...lesson,
        pupils: replaced(pupils, event.pupil, { ...at(pupils, event.pupil), removed: true }),
        round:
          phaseOf(lesson) === "ready" ? { ...round, players: new Map(round.players).set(event.pupil, DEALT) } : round,
      };
    case "readmitted":
      return {
        ...lesson,
        pupils: replaced(pupils, event.pupil, { ...at(pupils, event.pupil), name: event.name, removed: false }),
      };
    case "switched":
      return { ...lesson, switches: { ...lesson.switches, ...event.switches } };
    case "chose":
      return { ...lesson, round: { ...round, choices: new Map(round.choices).set(event.pupil, event.multiplier) } };
    case "rolled": {
      const fresh = (): Map<number, PupilRound> =>
        new Map(pupils.filter(({ id, removed }) => !removed || round.players.has(id)).map(({ id }) => [id, DEALT]));
      return stepped({
        ...round,
        faces: [...round.faces, event.face],
        players: round.faces.length > 0 ? round.players : fresh(),
      });
    }
    case "retracted":
      return stepped({ ...round, faces: round.faces.slice(0, -1), choices: new Map() });
    case "revealed":
      return stepped(reveal(lesson));
    case "next-round":
      return { ...stepped(newRound(event.replay ? round.faces : null)), past: [...lesson.past, round] };
  }
}

function reveal({ round, rules, pupils }: Lesson): ClassRound {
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
  const counts = rules.multipliers.map((by) => choices.filter((chosen) => chosen === by).length);
  return {
    ...round,
    players,
    choices: new Map(),
    splits: [...round.splits, { counts, missing: choices.filter((chosen) => chosen === undefined).length }],
  };
}
