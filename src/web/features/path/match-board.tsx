import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ROLL, type Step } from "../../../games/game.ts";
import type { TargetPosition } from "../../../games/target-100/position.ts";
import { answerInMatch, gameAt, goOnInMatch, OWN_SEAT, questionAt, stepInMatch } from "../../../learning/match.ts";
import { isPassed, type Match, stageIn } from "../../../learning/progress.ts";
import { rivalMove } from "../../../learning/rivals.ts";
import type { Stage } from "../../../learning/stages.ts";
import { Board } from "../../board/board.tsx";
import type { Skin } from "../../board/skin.ts";
import type { Stage as Shown } from "../../board/stage.ts";
import { useSteps } from "../../board/use-steps.ts";
import { player } from "../../device/device.ts";
import { shownPerson } from "../../device/shown-name.ts";
import { pause } from "../../nav/pace.ts";
import { skinOf } from "../../skins/skins.ts";
import { Button } from "../../ui/button.tsx";
import { say, t } from "../../ui/language.tsx";
import { speaking } from "../../ui/speech.ts";
import { act, ownProgress, pickFairly } from "./acts.ts";
import { useNewBadges } from "./new-badges.tsx";
import { RIVAL_LOOKS } from "./rival-looks.tsx";
import { goOnward, playRival, practise, StageTools } from "./stage-parts.tsx";
import { useQuestion } from "./use-question.tsx";

/** A stage's real game, on the one board. */
export function MatchBoard({ stage, match }: { stage: Stage; match: Match }): VNode {
  const game = useMemo(() => gameAt(stage), [stage]);
  const { steps, position } = useSteps(game, match.moves);
  // The board waits for the question, or it would give the answer away.
  const revealed = useMemo(() => (match.owed ? steps.slice(0, -1) : steps), [steps, !match.owed]);
  const { dialog, reopen } = useQuestion({
    play: match,
    question: match.owed ? questionAt(stage, steps) : null,
    turn: steps.length,
    help: stage.pictures ? "pictures" : undefined,
    answer: (right) => act((draft, now) => answerInMatch(draft, stage, right, now)),
    goOn: () => act((draft, now) => goOnInMatch(draft, stage, now)),
  });

  /** Does nothing if the game has moved on from what is on show, as in another tab. */
  function move(name: string): void {
    const step: Step = name === ROLL ? { kind: "roll", face: pickFairly(game.faces) } : { kind: "choice", move: name };
    act((draft, now) => draft.stages[stage.id]?.match?.moves === match.moves && stepInMatch(draft, stage, step, now));
  }

  const [shown, setShown] = useState<Shown | null>(null);
  const isRivals = position.toMove === 1 - OWN_SEAT && shown?.count === steps.length && !shown.held && !speaking.value;
  useEffect(() => {
    if (!isRivals) return undefined;
    const next = rivalMove(match.rival, game, position as TargetPosition, Math.random);
    const timer = setTimeout(() => move(next), pause(game.isMoot?.(position as TargetPosition) ? "dull" : "bot"));
    return () => clearTimeout(timer);
  }, [steps, isRivals]);

  // The stage says what is asked, whatever the child's own switches are.
  const skin: Skin = { ...skinOf(game), sumFor: () => null, ...(stage.asks && { preview: () => null }) };
  const { name, ...look } = RIVAL_LOOKS[match.rival];
  const last = steps.at(-1);
  const progress = ownProgress();
  const badges = useNewBadges();
  const again = playRival(stage, true);
  const more = { label: t("Practise"), enabled: true, run: () => practise(stage) };
  const [first, second] = progress.stages[stage.id]?.stuck
    ? [more, again]
    : [again, isPassed(progress, stage) ? goOnward() : more];
  return (
    <>
      <Board
        id={`path ${player.value.id} ${match.began}`}
        game={game}
        skin={skin}
        steps={revealed}
        seen={match.seen}
        sitters={[
          { name: shownPerson(player.value), mine: true },
          { name: say(name), mine: false, ...look },
        ]}
        pending={match.owed && last?.kind === "choice" ? last.move : undefined}
        coachable={false}
        teaches={stage.pictures}
        honours={
          (match.outcome === "passed" || badges.length > 0) && (
            <p class="row honours">
              {match.outcome === "passed" && (
                <span class="tag bright" role="status">
                  {t("You passed this stage!")}
                </span>
              )}
              {badges}
            </p>
          )
        }
        endings={[first, { ...second, quiet: true }]}
        notices={match.owed && !dialog && <Button look="primary" label={reopen.label} onClick={reopen.run} />}
        tools={<StageTools stage={stage}>{t("This is a real game, and the dice are fair.")}</StageTools>}
        onMove={move}
        onSeen={(seen) => act((draft, now) => Object.assign(stageIn(draft, stage.id, now).match ?? {}, { seen }))}
        onStage={setShown}
      />
      {dialog}
    </>
  );
}
