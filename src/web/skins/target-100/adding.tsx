import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { numbersMeant } from "../../../core/digits.ts";
import { sentences, type Words } from "../../../core/message.ts";
import { hundredths, plus } from "../../../games/target-100/house-rules.ts";
import { announce } from "../../ui/announcer.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field, type Fields, Form } from "../../ui/form.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { cubeValue, HundredSquare } from "./hundred-square.tsx";

export interface Sum {
  readonly total: number;
  readonly points: number;
  readonly target: number;
}

function hintFor({ total, points, target }: Sum): Words {
  const cube = cubeValue(target);
  const pieces = (value: number): [rods: number, cubes: number] => {
    const rods = Math.floor(hundredths(value) / hundredths(cube * 10));
    return [rods, (hundredths(value) - rods * hundredths(cube * 10)) / hundredths(cube)];
  };
  const [[rods, cubes], [newRods, newCubes]] = [pieces(total), pieces(points)];
  return sentences(
    msg("You had {rods, plural, one {# rod} other {# rods}} and {cubes, plural, one {# cube} other {# cubes}}.", {
      rods,
      cubes,
    }),
    msg("Now add {rods, plural, one {# rod} other {# rods}} and {cubes, plural, one {# cube} other {# cubes}}.", {
      rods: newRods,
      cubes: newCubes,
    }),
    cubes + newCubes >= 10 && msg("Ten cubes make one more rod."),
    cube !== 1 && msg("A rod is {rod} and a cube is {cube}.", { rod: plus(cube * 10, 0), cube }),
  );
}

/** "I do the adding". The choice has been made already, so a wrong total costs nothing. */
export function Adding({ sum, onDone }: { sum: Sum; onDone(): void }): VNode {
  const [misses, setMisses] = useState(0);
  const { total, points, target } = sum;

  function check({ answer = "" }: Fields, form: HTMLFormElement): void {
    const meant = numbersMeant(answer);
    if (meant.length === 0) throw new Error(t("I can't read that as a number. Type just the total, in digits."));
    if (meant.includes(plus(total, points))) {
      announce(t("That's right!"));
      onDone();
      return;
    }
    announce(say(sentences(msg("Not quite."), hintFor(sum))));
    setMisses(misses + 1);
    form.querySelector("input")?.select();
  }

  const showMe = (
    <button type="button" class="button" onClick={onDone}>
      {t("Show me")}
    </button>
  );
  return (
    <Dialog title={t("You do the adding")} onClose={onDone}>
      <Form submit={t("Check")} onSubmit={check} beside={misses > 0 && showMe}>
        <div class="sum" dir="ltr">
          <Field label={`${say(total)} + ${say(points)} =`}>
            <input name="answer" maxLength={30} inputMode="decimal" autoComplete="off" required autofocus />
          </Field>
        </div>
        {misses > 0 && (
          <>
            <p>
              <b>{t("Not quite.")}</b> {say(hintFor(sum))}
            </p>
            <div class="hint-squares" dir="ltr">
              <HundredSquare total={total} target={target} />
              <b>+</b>
              <HundredSquare total={Math.min(points, target)} target={target} />
            </div>
          </>
        )}
      </Form>
    </Dialog>
  );
}
