// Who has an open sum that they have got wrong, and not yet right.
import { at } from "../core/lists.ts";
import { slipIn } from "../games/target-100/slips.ts";
import { isHere } from "./attendance.ts";
import { sumAsked } from "./decide.ts";
import type { WrongSum } from "./marking.ts";
import { openSum, pairOf, pairsAt, workOfPupil } from "./pairs.ts";
import { type ClassState, present } from "./state.ts";
import { isSameSum, type Sum } from "./sums.ts";

function answeredSum(state: ClassState, pupil: number, now: number): Sum | undefined {
  const pairs = pairsAt(state, now);
  if (pairs) {
    const pair = pairOf(pairs, pupil);
    const open = pair && openSum(state, pair, pupil);
    // Once their partner has rolled, the sum is off their one screen.
    if (!open || (pair.pupils.length > 1 && open.step < pair.steps.length - 1)) return undefined;
    return workOfPupil(state, pupil).sums.findLast((sum) => isSameSum(sum, open.asked));
  }
  if (!isHere(at(state.pupils, pupil), now)) return undefined;
  const asked = sumAsked(state, pupil, state.beat);
  return asked.ok ? state.sums.get(pupil)?.findLast((sum) => isSameSum(sum, asked.value)) : undefined;
}

export function stuckIn(state: ClassState, now: number): (WrongSum & { readonly pupil: number })[] {
  return present(state).flatMap(({ id }) => {
    const sum = answeredSum(state, id, now);
    if (!sum) return [];
    const { total, points } = sum;
    const answers = sum.answers.map((answer) => ({ answer, slip: slipIn(state.rules, total, points, answer) }));
    return at(answers, answers.length - 1).slip ? { pupil: id, total, points, answers } : [];
  });
}
