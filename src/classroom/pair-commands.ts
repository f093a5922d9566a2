// What a teacher and her pupils may do in pair play.
import { at } from "../core/lists.ts";
import { message } from "../core/message.ts";
import { fail, ok, type Result, unwrap } from "../core/result.ts";
import { rollDie } from "../dice/word.ts";
import { ROLL } from "../games/game.ts";
import { moveOf, play } from "../games/play.ts";
import { multiplierOf } from "../games/target-100/house-rules.ts";
import { ROUNDS } from "../games/target-100/position.ts";
import { target100 } from "../games/target-100/referee.ts";
import { openSum, type Pair, pairOf, pairsAt, stepFor, workOfPupil } from "./pairs.ts";
import type { Decision } from "./roster.ts";
import { type ClassState, MAX_ROUNDS } from "./state.ts";
import { type Asked, markAnswer, withAnswer } from "./sums.ts";

/** `pupil` is whoever is signed in on the device, which plays for both. They quote the game and the step that they saw. */
interface AtStep {
  readonly pupil: number;
  readonly game: number;
  readonly step: number;
}

export type PairCommand =
  | { readonly act: "pair"; readonly beat: number; readonly pairs: readonly (readonly number[])[] }
  | { readonly act: "end-pairs"; readonly beat: number }
  | (AtStep & { readonly act: "pair-move"; readonly move: string })
  | (AtStep & { readonly act: "pair-answer"; readonly meant: readonly number[] });

/** The move that starts the next game, once one is over. */
export const AGAIN = "again";

const MOVED_ON = fail("stale-step", message("pairs.moved-on"));

export function decidePairs(state: ClassState, command: PairCommand, nextWord: () => number, now: number): Decision {
  if (command.act === "pair-move") return move(state, command, nextWord, now);
  if (command.act === "pair-answer") return answer(state, command, now);
  if (command.beat !== state.beat) return fail("stale-beat", message("class.moved-on"));
  if (command.act === "end-pairs") return ok(state.pairPlay ? { type: "pairs-ended" } : null);
  const ids = command.pairs.flat();
  if (ids.some((id) => state.pupils[id]?.removed !== false)) return fail("no-such-pupil", message("class.pupil-gone"));
  if (new Set(ids).size < ids.length) return fail("bad-input", message("pairs.twice"));
  // In order of joining, so that no seat or place in the list tells of anyone's skill.
  const pairs = command.pairs.map((pair) => [...pair].sort((a, b) => a - b)).sort((a, b) => at(a, 0) - at(b, 0));
  return ok({ type: "paired", at: now, pairs });
}

function pairAt(state: ClassState, { pupil, game }: AtStep, now: number): Pair | undefined {
  const pair = pairOf(pairsAt(state, now), pupil);
  return pair?.game === game ? pair : undefined;
}

function move(state: ClassState, command: AtStep & { move: string }, nextWord: () => number, now: number): Decision {
  const { step, move, pupil: device } = command;
  const pair = pairAt(state, command, now);
  if (!pair) return MOVED_ON;
  const { pupils, steps } = pair;
  if (step !== steps.length) {
    const made = steps[step];
    // It was sent twice, or made on both devices at once.
    return made !== undefined && moveOf(stepFor(made, step)) === move ? ok(null) : MOVED_ON;
  }
  let { position } = pair;
  const pupil = at(pupils, position.toMove ?? 0);
  if (position.toMove === null && move === AGAIN) return ok({ type: "pair-restarted", pupil, device });
  if (step === 0 && pupils.some((id) => workOfPupil(state, id).rounds.length + ROUNDS > MAX_ROUNDS))
    return fail("class-spent", message("pairs.rounds", { max: MAX_ROUNDS }));
  const begins = position.face !== null && at(position.hands, position.toMove ?? 0).turns.length === 0;
  const game = target100(state.rules);
  const roll = (): number => rollDie(game.faces, nextWord);
  const taken = [move === ROLL ? roll() : multiplierOf(move)];
  const next = play(game, position, move === ROLL ? stepFor(at(taken, 0), 0) : { kind: "choice", move });
  if (!next.ok) return next;
  // The computer takes its turns at once, and the board shows them at its own pace.
  for (position = next.value; position.toMove === pupils.length; ) {
    const value = position.face === null ? roll() : multiplierOf(game.ruleOfThumb(position, nextWord() / 2 ** 32));
    position = unwrap(play(game, position, stepFor(value, step + taken.length)));
    taken.push(value);
  }
  return ok({ type: "pair-moved", pupil, device, steps: taken, ...(begins && { at: now }) });
}

/** The sum that the choice at this step set, and whose it is. */
export function pairSumAsked(state: ClassState, command: AtStep, now: number): Result<{ pupil: number; asked: Asked }> {
  const pair = pairAt(state, command, now);
  if (!pair) return MOVED_ON;
  for (const pupil of pair.pupils) {
    const open = openSum(state, pair, pupil);
    if (open?.step === command.step) return ok({ pupil, asked: open.asked });
  }
  return fail("no-sum");
}

function answer(state: ClassState, command: AtStep & { meant: readonly number[] }, now: number): Decision {
  const open = pairSumAsked(state, command, now);
  if (!open.ok) return open;
  const { pupil, asked } = open.value;
  const { answer } = markAnswer(state.rules, asked, command.meant);
  const { sums } = workOfPupil(state, pupil);
  const isNew = withAnswer(state.rules, sums, asked, answer) !== sums;
  return ok(isNew ? { type: "pair-answered", pupil, asked, answer } : null);
}
