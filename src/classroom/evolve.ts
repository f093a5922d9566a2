import { at, replaced } from "../games/lists.ts";
import { addTurn, EMPTY_HAND } from "../games/target-100/hand.ts";
import { defaultMultiplier } from "../games/target-100/house-rules.ts";
import { type ClassRound, type Lesson, newRound, type PupilRound, present, type Switches } from "./lesson.ts";

export type ClassEvent =
  | { readonly type: "joined"; readonly name: string; readonly key: string }
  | { readonly type: "removed"; readonly pupil: number }
  | { readonly type: "switched"; readonly switches: Partial<Switches> }
  | { readonly type: "chose"; readonly pupil: number; readonly multiplier: number }
  | { readonly type: "rolled"; readonly face: number }
  | { readonly type: "retracted" | "revealed" }
  | { readonly type: "next-round"; readonly replay: boolean };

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
        past: lesson.past.map((each) => without(each, event.pupil)),
        round: without(round, event.pupil),
      };
    case "switched":
      return { ...lesson, switches: { ...lesson.switches, ...event.switches } };
    case "chose":
      return { ...lesson, round: { ...round, choices: new Map(round.choices).set(event.pupil, event.multiplier) } };
    case "rolled": {
      const fresh = (): Map<number, PupilRound> =>
        new Map(present(lesson).map(({ id }) => [id, { hand: EMPTY_HAND, missed: [] }]));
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

function without(round: ClassRound, pupil: number): ClassRound {
  const others = ([id]: readonly [number, unknown]): boolean => id !== pupil;
  return {
    ...round,
    players: new Map([...round.players].filter(others)),
    choices: new Map([...round.choices].filter(others)),
  };
}

function reveal({ round, rules }: Lesson): ClassRound {
  const turn = round.splits.length;
  const players = new Map<number, PupilRound>();
  for (const [id, { hand, missed }] of round.players) {
    const chosen = round.choices.get(id);
    players.set(id, {
      hand: addTurn(rules, hand, at(round.faces, turn), chosen ?? defaultMultiplier(rules)),
      missed: chosen === undefined ? [...missed, turn] : missed,
    });
  }
  const choices = [...round.choices.values()];
  const counts = rules.multipliers.map((by) => choices.filter((chosen) => chosen === by).length);
  return {
    ...round,
    players,
    choices: new Map(),
    splits: [...round.splits, { counts, missing: players.size - choices.length }],
  };
}
