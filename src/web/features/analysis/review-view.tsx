import "./analysis.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Review } from "../../../analysis/review.ts";
import { judgeStep, LEAST_SLIP } from "../../../analysis/review-words.ts";
import { at } from "../../../core/lists.ts";
import { sentences } from "../../../core/message.ts";
import { unwrap } from "../../../core/result.ts";
import type { Game } from "../../../games/game.ts";
import { trace } from "../../../games/play.ts";
import { tellStep } from "../../../games/story.ts";
import { Options } from "../../board/coach.tsx";
import { sceneAt } from "../../board/stage.ts";
import { Stepper } from "../../board/stepper.tsx";
import { TableTop } from "../../board/table-top.tsx";
import { shownName } from "../../device/shown-name.ts";
import { skinOf } from "../../skins/skins.ts";
import { msg, Say, say, t } from "../../ui/language.tsx";
import { ChancesChart } from "./chances-chart.tsx";
import { Lessons } from "./lessons.tsx";
import { ReviewSummary } from "./review-summary.tsx";
import { TryAgain } from "./try-again.tsx";

export interface ReviewProps {
  readonly game: Game;
  /** As the link has them, before any is put into the page's language. */
  readonly savedNames: readonly string[];
  /** How many steps to show. More than there are shows them all. */
  readonly wanted: number;
  /** It opens on a word for each player, with the figures a step further in. */
  readonly gentle?: boolean;
  onShow(count: number): void;
}

export function ReviewView(props: ReviewProps & { review: Review }): VNode {
  const { game, review, savedNames, wanted, onShow } = props;
  const names = savedNames.map((name) => shownName(game, name));
  const steps = review.steps.map(({ step }) => step);
  const positions = unwrap(trace(game, steps));
  const told = steps.map((step, index) => tellStep(game, at(positions, index), step, names));
  const shown = Math.min(wanted, steps.length);
  const last = review.steps[shown - 1];
  const verdict = last ? sentences(told[shown - 1], judgeStep(game, last)) : msg("The start.");
  const chart = useRef<HTMLElement>(null);

  // Coming back to a move, as from trying it again, is a jump to it.
  const [jumps, setJumps] = useState(props.gentle && Number.isFinite(wanted) ? 1 : 0);
  useEffect(() => {
    if (jumps === 0) return;
    chart.current?.closest("details")?.setAttribute("open", "");
    chart.current?.scrollIntoView();
    chart.current?.querySelector("input")?.focus({ preventScroll: true });
  }, [jumps]);

  function jump(count: number): void {
    onShow(count);
    setJumps(jumps + 1);
  }

  const figures = (
    <>
      <section class="card" ref={chart}>
        <h2>{t("Chances, move by move")}</h2>
        <ChancesChart review={review} names={names} shown={shown} onShow={onShow} />
        <Stepper step={shown} last={steps.length} text={verdict} onStep={onShow} />
        <p class="wraps">
          <b>
            <Say words={verdict} />
          </b>
        </p>
        {last?.decision && (
          <div>
            <Options game={game} advice={last.decision} />
            <p class="soft">{say(last.decision.reason)}</p>
          </div>
        )}
        {last?.decision && last.decision.cost >= LEAST_SLIP && (
          <TryAgain
            game={game}
            steps={steps.slice(0, shown - 1)}
            names={savedNames}
            seat={last.seat}
            label={t("Try it again against the computer")}
          />
        )}
      </section>
      <div class="board inset">
        <TableTop
          game={game}
          skin={skinOf(game)}
          scene={sceneAt(steps, positions, shown)}
          sitters={names.map((name) => ({ name, mine: false }))}
        />
      </div>
      <ReviewSummary game={game} review={review} names={names} told={told} onShow={jump} />
    </>
  );
  if (!props.gentle) return figures;
  return (
    <>
      <Lessons game={game} review={review} savedNames={savedNames} told={told} onShow={jump} />
      <details>
        <summary>{t("The whole game, move by move")}</summary>
        <div class="stack">{figures}</div>
      </details>
    </>
  );
}
