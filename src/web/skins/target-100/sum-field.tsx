// A question on a choice, as it is asked and read.
import type { InputHTMLAttributes, VNode } from "preact";
import { numbersMeant } from "../../../core/digits.ts";
import type { Words } from "../../../core/message.ts";
import { type HouseRules, plus, pointsOf } from "../../../games/target-100/house-rules.ts";
import { type Slip, slipAmong } from "../../../games/target-100/slips.ts";
import { Field } from "../../ui/field.tsx";
import { msg, say, t } from "../../ui/language.tsx";

export interface Sum {
  readonly rules: HouseRules;
  readonly total: number;
  readonly face: number;
  readonly multiplier: number;
  /** `worth` asks only what the die has become. */
  readonly asks?: "worth" | "sum";
}

export function answerTo({ total, face, multiplier, asks }: Sum): number {
  return plus(asks === "worth" ? 0 : total, pointsOf(face, multiplier));
}

/** Such as "48 + 5". */
export function written({ total, face, multiplier, asks }: Sum): string {
  return asks === "worth" ? `${say(face)} × ${say(multiplier)}` : `${say(total)} + ${say(pointsOf(face, multiplier))}`;
}

export function spoken({ total, face, multiplier, asks }: Sum): Words {
  return asks === "worth"
    ? msg("What is {face} times {multiplier}?", { face, multiplier })
    : msg("What do {total} and {points} make?", { total, points: pointsOf(face, multiplier) });
}

/** Null if it is right. What is no number is no answer, and throws for its form to say so. */
export function slipOf({ rules, total, face, multiplier, asks }: Sum, typed: string): Slip | null {
  const meant = numbersMeant(typed);
  if (meant.length === 0) throw new Error(t("I can't read that as a number. Type just the total, in digits."));
  return slipAmong(rules, asks === "worth" ? 0 : total, pointsOf(face, multiplier), meant);
}

export function SumField({ sum, ...input }: { sum: Sum } & InputHTMLAttributes): VNode {
  return (
    <div class="sum" dir="ltr">
      <Field label={`${written(sum)} =`}>
        <input name="answer" maxLength={30} inputMode="decimal" autoComplete="off" required autofocus {...input} />
      </Field>
    </div>
  );
}
