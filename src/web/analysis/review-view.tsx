import "./analysis.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Review } from "../../analysis/review.ts";
import { judgeStep } from "../../analysis/review-words.ts";
import type { Game } from "../../games/game.ts";
import { at } from "../../games/lists.ts";
import { trace } from "../../games/play.ts";
import { unwrap } from "../../games/result.ts";
import { tellStep } from "../../games/story.ts";
import { computerSeats, gamePath } from "../app/links.ts";
import { go } from "../app/router.ts";
import { Options } from "../board/coach.tsx";
import { sceneAt } from "../board/stage.ts";
import { Stepper } from "../board/stepper.tsx";
import { TableTop } from "../board/table-top.tsx";
import { saveGame, saveKey } from "../local/saved.ts";
import { isolated } from "../ui/text.tsx";
import { ChancesChart } from "./chances-chart.tsx";
import { ReviewSummary } from "./review-summary.tsx";

export function ReviewView({ game, review, names }: { game: Game; review: Review; names: readonly string[] }): VNode {
  const steps = review.steps.map(({ step }) => step);
  const positions = unwrap(trace(game, steps));
  const told = steps.map((step, index) => tellStep(game, at(positions, index), step, names.map(isolated)));
  const [wanted, show] = useState(Number.POSITIVE_INFINITY);
  const shown = Math.min(wanted, steps.length);
  const last = review.steps[shown - 1];
  const verdict = last ? `${told[shown - 1]} ${judgeStep(game, last)}` : "The start.";
  const chart = useRef<HTMLElement>(null);

  function tryAgain(seat: number): void {
    const seen = at(positions, shown - 1).results.length;
    const own = names.map((name) => name.replace(/ \(bot\)$/, ""));
    saveGame(saveKey(game, "practice"), game, { names: own, steps: steps.slice(0, shown - 1), seen });
    go(gamePath("play", game, { practice: "1", seats: computerSeats(game, seat, "perfect") }));
  }

  function jump(count: number): void {
    show(count);
    chart.current?.scrollIntoView();
    chart.current?.querySelector("input")?.focus();
  }

  return (
    <>
      <section class="card" ref={chart}>
        <h2>Chances, move by move</h2>
        <ChancesChart review={review} names={names} shown={shown} onShow={show} />
        <Stepper step={shown} last={steps.length} text={verdict} onStep={show} />
        <p class="wraps">
          <b>{verdict}</b>
        </p>
        {last?.decision && (
          <div>
            <Options game={game} advice={last.decision} />
            <p class="soft">{last.decision.reason}</p>
          </div>
        )}
        {last?.decision && last.decision.chosen !== last.decision.best && (
          <div class="row">
            <button type="button" class="button" onClick={() => tryAgain(last.seat)}>
              Try it again against the computer
            </button>
          </div>
        )}
      </section>
      <div class="board inset">
        <TableTop
          game={game}
          scene={sceneAt(steps, positions, shown)}
          sitters={names.map((name) => ({ name, mine: false }))}
        />
      </div>
      <ReviewSummary game={game} review={review} names={names} told={told} onShow={jump} />
    </>
  );
}
