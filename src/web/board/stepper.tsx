import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Words } from "../../core/message.ts";
import { Button } from "../ui/button.tsx";
import { language, Say, t } from "../ui/language.tsx";

interface Props {
  readonly step: number;
  readonly last: number;
  /** What the step is, in words. */
  readonly text: Words;
  onStep(step: number): void;
}

/** Steps through a game by its buttons, its slider, or the arrow keys anywhere on the page. */
export function Stepper({ step, last, text, onStep }: Props): VNode {
  const goTo = (wanted: number): void => onStep(Math.max(0, Math.min(last, wanted)));
  const stepper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const rightward = language().direction === "rtl" ? -1 : 1;
      const wanted = { ArrowLeft: step - rightward, ArrowRight: step + rightward, Home: 0, End: last }[event.key];
      const typing = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (wanted === undefined || typing || event.altKey || event.metaKey || event.ctrlKey) return;
      if (stepper.current?.closest("details:not([open])")) return;
      event.preventDefault();
      goTo(wanted);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    <div class="stepper" ref={stepper}>
      <Button label={t("Back")} aria-disabled={step === 0} onClick={() => goTo(step - 1)} />
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={t("Step")}
        aria-valuetext={t("{step} of {last}", { step, last })}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <Button look="primary" label={t("Next")} aria-disabled={step === last} onClick={() => goTo(step + 1)} />
      <p class="unseen" role="status">
        <Say words={text} />
      </p>
    </div>
  );
}
