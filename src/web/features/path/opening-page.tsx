import "./stage.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { answerOpening, beginOpening, mayOpen, probeIn, type Reply } from "../../../learning/opening.ts";
import { currentStage, type Turns } from "../../../learning/progress.ts";
import type { Question } from "../../../learning/questions.ts";
import { handIn, lastTurn, questionIn, rulesOf } from "../../../learning/round.ts";
import { Actions } from "../../board/actions.tsx";
import { tellPlayer } from "../../board/aloud.ts";
import { player } from "../../device/device.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { to } from "../../nav/addresses.ts";
import { go } from "../../nav/router.ts";
import { Emblem } from "../../parts/emblem.tsx";
import { STAGE_NAMES } from "../../parts/stage-names.ts";
import { choiceButton, OwnHand } from "../../skins/target-100/own-hand.tsx";
import { SumField, slipOf, spoken } from "../../skins/target-100/sum-field.tsx";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/form.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { useFormDraft } from "../../ui/use-form-draft.ts";
import { usePause } from "../../ui/use-pause.ts";
import { act, ownProgress, pickFairly, stagePath } from "./acts.ts";
import { MapLink } from "./map-link.tsx";
import { STAGE_PICTURES } from "./stage-pictures.ts";

interface Asking {
  /** Which question this is, and whose. */
  readonly id: string;
  onReply(reply: Reply): void;
}

/** It stays where it was from one question to the next, so it outwaits a second tap. */
function Pass({ onReply }: Pick<Asking, "onReply">): VNode {
  const ready = usePause(true);
  return <Button label={t("I don't know yet")} aria-disabled={!ready} onClick={() => ready && onReply(null)} />;
}

function SumProbe({ id, question, onReply }: Asking & { question: Question }): VNode {
  const draft = useFormDraft(`opening:${id}`, { typed: "" });
  useEffect(() => {
    tellPlayer(say(spoken(question)));
    document.querySelector("input")?.focus();
  }, []);
  function reply(given: Reply): void {
    draft.clear();
    onReply(given);
  }
  return (
    <section class="card probe">
      <Form
        submit={t("Next")}
        beside={<Pass onReply={reply} />}
        onSubmit={({ answer = "" }) => reply(!slipOf(question, answer))}
      >
        <SumField sum={question} {...draft.field("typed")} />
      </Form>
    </section>
  );
}

function ChoiceProbe({ probe, onReply }: Asking & { probe: Turns }): VNode {
  const [rules, hand, { face, turn }] = [rulesOf(probe), handIn(probe), lastTurn(probe)];
  const enabled = usePause(true);
  const detail = msg(
    "Get close to {target}. You have {total}, {rolls, plural, =0 {and this is your last roll} one {and # more roll after this} other {and # more rolls after this}}.",
    { target: rules.target, total: hand.total, rolls: rules.rolls - turn - 1 },
  );
  return (
    <OwnHand
      rules={rules}
      head={<bdi class="seat-name">{shownPerson(player.value)}</bdi>}
      hand={hand}
      face={face}
      choosing
      tumbling={false}
      won={false}
      said={[msg("Which is better for this {face}?", { face }), detail, true]}
      moment={0}
    >
      <Actions
        actions={rules.multipliers.map((by) => ({
          ...choiceButton(rules, hand, face, by, false),
          enabled,
          run: () => onReply(by),
        }))}
      />
    </OwnHand>
  );
}

/** Before the questions, or after them. */
function Between(): VNode {
  const progress = ownProgress();
  const [stage, begins] = [currentStage(progress), mayOpen(progress)];
  const words = begins
    ? t("Answer a few questions, and skip the stages that you know. They stop when they get hard.")
    : stage
      ? t("A good place for you to start: {stage}.", { stage: STAGE_NAMES[stage.id] })
      : t("You know all the stages. Oracle is waiting for you!");
  useEffect(() => tellPlayer(words), [words]);
  const run = (): void =>
    begins ? act((draft, now) => beginOpening(draft, now, pickFairly)) : go(stage ? stagePath(stage) : to("oracle"));
  const enabled = usePause(true) || begins;
  return (
    <>
      <section class="card idea">
        <Emblem picture={STAGE_PICTURES[stage?.id ?? "oracle"]} />
        <p>{words}</p>
      </section>
      <div class="controls">
        <Actions actions={[{ label: begins ? t("Start") : t("Carry on"), enabled, run }]} />
      </div>
    </>
  );
}

export function OpeningPage(): VNode {
  const progress = ownProgress();
  const [probe, asked] = [probeIn(progress), progress.opening?.asked ?? 0];
  const question = probe && questionIn(probe);
  const id = `${player.value.id} ${progress.opening?.at}`;
  usePage(t("Skip ahead"));
  const onReply = (reply: Reply): void =>
    act((draft, now) => draft.opening?.asked === asked && answerOpening(draft, reply, now, pickFairly));
  return (
    <div class="board fills-screen">
      <div class="board-bar">
        <h1>
          <span class="game-name">{t("Skip ahead")}</span>{" "}
          {probe && <span class="round-name">{t("Question {number}", { number: asked + 1 })}</span>}
        </h1>
        <MapLink />
      </div>
      {question ? (
        <SumProbe key={id} id={id} question={question} onReply={onReply} />
      ) : probe ? (
        <ChoiceProbe key={id} id={id} probe={probe} onReply={onReply} />
      ) : (
        <Between key={id} />
      )}
    </div>
  );
}
