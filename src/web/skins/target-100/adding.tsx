import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { range } from "../../../core/lists.ts";
import { commas, sentences, type Words } from "../../../core/message.ts";
import { pointsOf } from "../../../games/target-100/house-rules.ts";
import type { Slip } from "../../../games/target-100/slips.ts";
import { tellPlayer } from "../../board/aloud.ts";
import { pause } from "../../nav/pace.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useFocusCatcher } from "../../ui/focus.ts";
import { type Fields, Form } from "../../ui/form.tsx";
import { Icon } from "../../ui/icon.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { onePress } from "../../ui/one-press.ts";
import { playTune } from "../../ui/sound.ts";
import { useFormDraft } from "../../ui/use-form-draft.ts";
import { Exchange } from "./exchange.tsx";
import { hintFor, swapsIn } from "./hints.ts";
import { ChoicePicture, TotalPicture } from "./pictures.tsx";
import { usesCoins } from "./pieces.ts";
import { answerTo, type Sum, SumField, slipOf, spoken, written } from "./sum-field.tsx";

export interface AddingProps {
  readonly sum: Sum;
  /** Whose sum it is and where, so that what they have typed outlasts a reload. */
  readonly id: string;
  /** Closing it is not its end, so what is typed stays. */
  readonly putsAside?: boolean;
  /** The blocks are there before any slip, or the whole working is. */
  readonly help?: "pictures" | "worked" | undefined;
  /** Hears each answer that is a number, as it was typed. */
  onAnswer?(typed: string, right: boolean): void;
  /** With it, a child may ask to be shown before they have tried. */
  onShown?(): void;
  onDone(): void;
}

function Picture({ sum, solved = false }: { sum: Sum; solved?: boolean }): VNode {
  const { rules, total, face, multiplier, asks } = sum;
  if (asks === "worth")
    return (
      <div class="worth-picture">
        <ChoicePicture rules={rules} face={face} multiplier={multiplier} />
      </div>
    );
  if (solved || !usesCoins(rules))
    return <Exchange rules={rules} total={total} points={pointsOf(face, multiplier)} solved={solved} />;
  return (
    <div class="hint-squares" dir="ltr">
      <TotalPicture rules={rules} total={total} />
      <b>+</b>
      <ChoicePicture rules={rules} face={face} multiplier={multiplier} />
    </div>
  );
}

function working({ rules, total, face, multiplier, asks }: Sum): Words {
  if (asks !== "worth") return swapsIn(rules, total, pointsOf(face, multiplier));
  return msg("Count them: {steps}.", { steps: commas(range(face).map((step) => pointsOf(step + 1, multiplier))) });
}

function hint({ rules, total, face, multiplier, asks }: Sum, slip: Slip): Words {
  return asks === "worth"
    ? msg("Each of these is worth {multiplier}. Count them up.", { multiplier })
    : hintFor(rules, total, pointsOf(face, multiplier), slip);
}

/** A right answer goes by itself. One that was shown stays until it has been read. */
function Answer({ sum, right, onDone }: Pick<AddingProps, "sum" | "onDone"> & { right: boolean }): VNode {
  const { total, face, multiplier } = sum;
  const answer = answerTo(sum);
  const how = right ? "" : say(working(sum));
  useEffect(() => {
    const said =
      sum.asks === "worth"
        ? msg("{face} times {multiplier} is {answer}.", { face, multiplier, answer })
        : msg("{total} and {points} make {answer}.", { total, points: pointsOf(face, multiplier), answer });
    tellPlayer(say(sentences(right && msg("That's right!"), how, said)));
    if (!right) return undefined;
    playTune("round");
    const timer = setTimeout(onDone, pause("rightAnswer"));
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="stack worked" ref={useFocusCatcher<HTMLDivElement>()}>
      {right && (
        <p class="notice good">
          <Icon name="check" /> {t("That's right!")}
        </p>
      )}
      <p class="sum" dir="ltr">{`${written(sum)} = ${say(answer)}`}</p>
      <Picture sum={sum} solved />
      {how && <p>{how}</p>}
      <Button look="primary" label={t("Carry on")} onClick={onePress(onDone)} />
    </div>
  );
}

interface Attempt {
  readonly typed: string;
  readonly state: Slip | "asking" | "right" | "shown";
}

/** "I do the adding". The choice has been made already, so a wrong total costs nothing. */
export function Adding({ sum, id, putsAside, help, onAnswer, onShown, onDone }: AddingProps): VNode {
  const draft = useFormDraft<Attempt>(`adding:${id}:${sum.total} ${sum.face} ${sum.multiplier}`, {
    typed: "",
    state: help === "worked" ? "shown" : "asking",
  });
  const { state } = draft.values;
  useEffect(() => void (help !== "worked" && tellPlayer(say(spoken(sum)))), []);

  function check({ answer = "" }: Fields, form: HTMLFormElement): void {
    const slip = slipOf(sum, answer);
    onAnswer?.(answer, slip === null);
    draft.change({ state: slip ?? "right" });
    if (!slip) return;
    tellPlayer(say(sentences(msg("Not quite."), hint(sum, slip))));
    form.querySelector("input")?.select();
  }

  function show(): void {
    onShown?.();
    draft.change({ state: "shown" });
  }

  function close(): void {
    if (!putsAside) draft.clear();
    onDone();
  }

  const showMe = (state !== "asking" || onShown) && <Button label={t("Show me")} onClick={onePress(show)} />;
  const title =
    help === "worked"
      ? t("Let's do it together")
      : sum.asks === "worth"
        ? t("What is it worth?")
        : t("You do the adding");
  return (
    <Dialog title={title} onClose={close}>
      {state === "right" || state === "shown" ? (
        <Answer sum={sum} right={state === "right"} onDone={close} />
      ) : (
        <Form submit={t("Check")} onSubmit={check} beside={showMe}>
          <SumField sum={sum} {...draft.field("typed")} />
          {state !== "asking" && (
            <p>
              <b>{t("Not quite.")}</b> {say(hint(sum, state))}
            </p>
          )}
          {(state !== "asking" || help) && <Picture sum={sum} />}
        </Form>
      )}
    </Dialog>
  );
}
