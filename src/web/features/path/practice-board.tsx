import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sentences, type Words } from "../../../core/message.ts";
import { answerInRound, chooseInRound, goOnInRound, rollInRound } from "../../../learning/practice.ts";
import type { Round } from "../../../learning/progress.ts";
import { asksIn, handIn, isChoosing, questionIn, rulesOf } from "../../../learning/round.ts";
import { ideaFor, type Stage, stageOf } from "../../../learning/stages.ts";
import { type Action, Actions } from "../../board/actions.tsx";
import { Next } from "../../board/next.tsx";
import { useSettled } from "../../board/use-settled.ts";
import { Confetti } from "../../board/victory.tsx";
import { player } from "../../device/device.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { Emblem } from "../../parts/emblem.tsx";
import { STAGE_NAMES } from "../../parts/stage-names.ts";
import { askChoice, choiceButton, OwnHand, type Said, tellTotal } from "../../skins/target-100/own-hand.tsx";
import { msg, say, t } from "../../ui/language.tsx";
import { playTune } from "../../ui/sound.ts";
import { usePause } from "../../ui/use-pause.ts";
import { act, pickFairly } from "./acts.ts";
import { Idea } from "./ideas.tsx";
import { useNewBadges } from "./new-badges.tsx";
import { nudgeIn, verdictOn } from "./round-words.ts";
import { goOnward, Meters, playRival, practise, StageTools } from "./stage-parts.tsx";
import { STAGE_PICTURES } from "./stage-pictures.ts";
import { useQuestion } from "./use-question.tsx";

interface Props {
  readonly stage: Stage;
  readonly round: Round;
}

/** They come where the last button was, so they outwait a second tap. */
function Endings({ stage, round, badges }: Props & { badges: readonly VNode[] }): VNode {
  const enabled = usePause(true);
  const next = { label: t("Next round"), enabled, run: () => practise(stage, true) };
  const isDone = round.outcome === "passed" && round.of === stage.id;
  const actions: Action[] = isDone ? [goOnward(), { ...playRival(stage), quiet: true }] : [next];
  return (
    <>
      {badges.length > 0 ? (
        <p class="row honours">{badges}</p>
      ) : (
        round.help === 0 && <Meters stage={stageOf(round.of)} />
      )}
      <Actions actions={actions.map((action) => ({ ...action, enabled }))} />
    </>
  );
}

function wordsFor({ stage, round }: Props, choosing: number | null): Said {
  const [hand, { target, rolls }] = [handIn(round), rulesOf(round)];
  if (round.owed) return [tellTotal(hand), msg("Do the sum to go on.")];
  if (choosing !== null) return round.help > 0 ? [askChoice(choosing)[0], nudgeIn(round)] : askChoice(choosing);
  const verdict = isChoosing(round) ? null : verdictOn(round);
  if (round.outcome === "passed")
    return [msg("You passed this stage!"), sentences(msg("{headline}.", { headline: tellTotal(hand) }), verdict), true];
  const aim: Words = msg("Get close to {target} in {rolls, plural, one {# roll} other {# rolls}}. Don't go over!", {
    target,
    rolls,
  });
  if (round.made.length === 0)
    return [
      round.of === stage.id ? msg("These rolls are picked for practice") : msg("Do you remember this one?"),
      aim,
      round.of !== stage.id || undefined,
    ];
  return [tellTotal(hand), verdict ?? (round.outcome ? "" : aim)];
}

function RoundBoard({ stage, round }: Props): VNode {
  const [rules, hand, of] = [rulesOf(round), handIn(round), stageOf(round.of)];
  const { shown, tumbling } = useSettled(round);
  const face = shown.faces.at(-1) ?? null;
  const choosing = isChoosing(round) && !tumbling ? face : null;
  const pictures = of.pictures || round.help > 0;
  const { dialog, reopen } = useQuestion({
    play: round,
    question: questionIn(round),
    turn: round.made.length,
    help: round.help === 2 ? "worked" : pictures ? "pictures" : undefined,
    answer: (right) => act((draft, now) => answerInRound(draft, stage, right, now)),
    goOn: () => act((draft, now) => goOnInRound(draft, stage, now)),
  });
  const badges = useNewBadges();
  const [wasOver] = useState(round.outcome !== undefined);
  const celebrates = round.outcome === "passed" && !wasOver;
  useEffect(() => void (celebrates && playTune("champion")), [celebrates]);

  function choice(rolled: number, by: number): Action {
    const button = choiceButton(rules, hand, rolled, by, round.help > 0 && asksIn(round) === null);
    const run = (): void => act((draft, now) => chooseInRound(draft, stage, by, now));
    return { ...button, picture: pictures ? button.picture : null, enabled: true, run };
  }
  const roll = (): void => act((draft, now) => rollInRound(draft, stage, now, pickFairly));
  const actions = round.owed
    ? [reopen]
    : choosing === null
      ? [{ label: t("Roll Die"), enabled: !tumbling, run: roll }]
      : rules.multipliers.map((by) => choice(choosing, by));
  const head = (
    <>
      <Emblem picture={STAGE_PICTURES[of.id]} />
      <bdi class="seat-name">{shownPerson(player.value)}</bdi>
    </>
  );
  return (
    <>
      <OwnHand
        rules={rules}
        head={head}
        hand={hand}
        face={face}
        choosing={choosing !== null}
        tumbling={tumbling}
        won={false}
        said={wordsFor({ stage, round: tumbling ? shown : round }, choosing)}
        moment={hand.turns.length}
      >
        {round.outcome ? <Endings stage={stage} round={round} badges={badges} /> : <Actions actions={actions} />}
      </OwnHand>
      {dialog}
      {celebrates && <Confetti />}
    </>
  );
}

/** A round with help begins with its idea again. */
export function PracticeBoard({ stage, round }: Props): VNode {
  const [reminds, setReminds] = useState(round.help === 1 && round.faces.length === 0);
  return (
    <div class="board fills-screen practice">
      <div class="board-bar">
        <h1>
          <span class="game-name">{say(STAGE_NAMES[round.of])}</span>{" "}
          <span class="round-name">{t("Practice: picked rolls")}</span>
        </h1>
        <StageTools stage={stageOf(round.of)}>
          {t("In practice the rolls are picked, so that what you are learning comes up. A game has fair dice.")}
        </StageTools>
      </div>
      {reminds ? (
        <>
          <Idea
            id={ideaFor(stageOf(round.of), round.focus)}
            within={round.of}
            lead={t("Look again. Then try a smaller one.")}
          />
          <div class="controls">
            <Next label={t("Carry on")} run={() => setReminds(false)} />
          </div>
        </>
      ) : (
        <RoundBoard stage={stage} round={round} />
      )}
    </div>
  );
}
