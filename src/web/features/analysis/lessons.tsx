import type { VNode } from "preact";
import type { Review, ReviewedStep } from "../../../analysis/review.ts";
import { at, range } from "../../../core/lists.ts";
import { named } from "../../../core/message.ts";
import { unwrap } from "../../../core/result.ts";
import { ROLL } from "../../../games/game.ts";
import { trace } from "../../../games/play.ts";
import { isBotName } from "../../../people/kept-names.ts";
import { shownName } from "../../device/shown-name.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { rich, Say, say, t } from "../../ui/language.tsx";
import type { ReviewProps } from "./review-summary.tsx";
import { TryAgain } from "./try-again.tsx";

/** The names are as they were saved, and not yet in the reader's language. */
type Props = Omit<ReviewProps, "names"> & { readonly savedNames: readonly string[] };

/** The index of the seat's step with the highest worth above zero, or -1. */
function topStep(
  { steps }: Review,
  seat: number,
  worth: (decision: NonNullable<ReviewedStep["decision"]>, step: ReviewedStep) => number,
): number {
  const worths = steps.map((step) => (step.seat === seat && step.decision ? worth(step.decision, step) : 0));
  return Math.max(0, ...worths) > 0 ? worths.indexOf(Math.max(...worths)) : -1;
}

function SeatLessons({ game, review, savedNames, told, onShow, seat }: Props & { seat: number }): VNode {
  // The best move where it mattered most, unless it was a free roll or the die spoiled it, and the mistake that cost most.
  const steps = review.steps.map(({ step }) => step);
  const positions = unwrap(trace(game, steps));
  const hadNoRisk = (step: ReviewedStep): boolean =>
    game.safeOrders !== undefined &&
    game.underOrders?.(at(positions, review.steps.indexOf(step)), game.safeOrders) === ROLL;
  const good = topStep(review, seat, ({ cost, options }, step) =>
    cost > 0 || at(step.luck, seat) < -1e-9 || hadNoRisk(step)
      ? 0
      : Math.max(...Object.values(options)) - Math.min(...Object.values(options)),
  );
  const poor = topStep(review, seat, ({ mark, cost }) => (mark ? cost : 0));
  const name = named(shownName(game, at(savedNames, seat)));

  function moment(index: number): VNode {
    const { round, decision } = at(review.steps, index);
    return (
      <>
        <p class="wraps">
          {t("Round {round}.", { round })} <Say words={at(told, index)} />{" "}
          {index === poor && decision && (
            <b>{t("Next time, try {move}.", { move: game.narrator.moveName(decision.best) })}</b>
          )}
        </p>
        <p class="soft">{say(decision?.reason ?? "")}</p>
      </>
    );
  }

  return (
    <div class="columns even lessons">
      <section class="card">
        <h2 class="good wraps">
          <Icon name="star" /> {rich("Well done, {name}", { name })}
        </h2>
        {good === -1 ? <p>{t("You had a go, and that is how to get better.")}</p> : moment(good)}
      </section>
      <section class="card">
        <h2>{poor === -1 ? t("No mistakes") : t("One thing to try")}</h2>
        {poor === -1 ? <p>{t("Every choice was the best, or very nearly.")}</p> : moment(poor)}
        {poor !== -1 && (
          <div class="row">
            <TryAgain
              game={game}
              steps={steps.slice(0, poor)}
              names={savedNames}
              seat={seat}
              label={t("Try that move again")}
            />
            <Button look="slim" label={t("Show it on the board")} onClick={() => onShow(poor + 1)} />
          </div>
        )}
      </section>
    </div>
  );
}

/** For each person who made a choice: one thing done well, and one to try. */
export function Lessons(props: Props): VNode {
  const { game, review, savedNames } = props;
  const seats = range(game.seats).filter(
    (seat) => !isBotName(at(savedNames, seat)) && review.steps.some((step) => step.seat === seat && step.decision),
  );
  return (
    <>
      {seats.map((seat) => (
        <SeatLessons key={seat} {...props} seat={seat} />
      ))}
    </>
  );
}
