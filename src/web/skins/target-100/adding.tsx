import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { numbersMeant } from "../../../core/digits.ts";
import { counted } from "../../../core/lists.ts";
import { hundredths, plus } from "../../../games/target-100/house-rules.ts";
import { announce } from "../../ui/announcer.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field, type Fields, Form } from "../../ui/form.tsx";
import { cubeValue, HundredSquare } from "./hundred-square.tsx";

export interface Sum {
  readonly total: number;
  readonly points: number;
  readonly target: number;
}

function hintFor({ total, points, target }: Sum): string {
  const cube = cubeValue(target);
  const pieces = (value: number): [rods: number, cubes: number] => {
    const rods = Math.floor(hundredths(value) / hundredths(cube * 10));
    return [rods, (hundredths(value) - rods * hundredths(cube * 10)) / hundredths(cube)];
  };
  const [[rods, cubes], [newRods, newCubes]] = [pieces(total), pieces(points)];
  const swap = cubes + newCubes >= 10 ? " Ten cubes make one more rod." : "";
  const worth = cube === 1 ? "" : ` A rod is ${plus(cube * 10, 0)} and a cube is ${cube}.`;
  return `You had ${counted(rods, "rod")} and ${counted(cubes, "cube")}. Now add ${counted(newRods, "rod")} and ${counted(newCubes, "cube")}.${swap}${worth}`;
}

/** "I do the adding". The choice has been made already, so a wrong total costs nothing. */
export function Adding({ sum, onDone }: { sum: Sum; onDone(): void }): VNode {
  const [misses, setMisses] = useState(0);
  const { total, points, target } = sum;

  function check({ answer = "" }: Fields, form: HTMLFormElement): void {
    const meant = numbersMeant(answer);
    if (meant.length === 0) throw new Error("I can't read that as a number. Type just the total, in digits.");
    if (meant.includes(plus(total, points))) {
      announce("That's right!");
      onDone();
      return;
    }
    announce(`Not quite. ${hintFor(sum)}`);
    setMisses(misses + 1);
    form.querySelector("input")?.select();
  }

  const showMe = (
    <button type="button" class="button" onClick={onDone}>
      Show me
    </button>
  );
  return (
    <Dialog title="You do the adding" onClose={onDone}>
      <Form submit="Check" onSubmit={check} beside={misses > 0 && showMe}>
        <div class="sum">
          <Field label={`${total} + ${points} =`}>
            <input name="answer" maxLength={30} inputMode="decimal" autoComplete="off" required autofocus />
          </Field>
        </div>
        {misses > 0 && (
          <>
            <p>
              <b>Not quite.</b> {hintFor(sum)}
            </p>
            <div class="hint-squares">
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
