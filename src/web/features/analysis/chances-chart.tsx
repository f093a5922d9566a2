import type { VNode } from "preact";
import { percent } from "../../../analysis/figures.ts";
import type { Review } from "../../../analysis/review.ts";
import { at } from "../../../core/lists.ts";
import { language, say, t } from "../../ui/language.tsx";

/** More would hide the lines. The list of key moments has them all. */
const MARKS_SHOWN = 8;

interface Props {
  readonly review: Review;
  readonly names: readonly string[];
  readonly shown: number;
  onShow(count: number): void;
}

export function ChancesChart({ review: { steps, seats }, names, shown, onShow }: Props): VNode {
  const points = [seats.map(({ start }) => start), ...steps.map(({ chances }) => chances)];
  // The game runs the way that the slider under it does.
  const mirrored = language().direction === "rtl";
  const across = (share: number): number => (mirrored ? 1 - share : share);
  const inset = mirrored ? -4 : 4;
  const x = (count: number): number => across(count / Math.max(1, steps.length)) * 100;
  const y = (count: number, seat: number): number => 100 - at(at(points, count), seat) * 100;
  const openings = steps.flatMap(({ round }, index) => (round === steps[index - 1]?.round ? [] : { round, index }));
  const costs = steps.map(({ decision }) => decision?.cost ?? 0).sort((a, b) => b - a);
  const leastMarked = costs[MARKS_SHOWN - 1] ?? 0;
  const now = points[shown] ?? at(points, 0);

  function pick(event: PointerEvent): void {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    if (event.buttons === 1)
      onShow(Math.max(0, Math.min(steps.length, Math.round(across((event.clientX - left) / width) * steps.length))));
  }

  return (
    <>
      <p class="row legend">
        {names.map((name, seat) => (
          <span key={seat} class="row chance">
            <svg aria-hidden="true">
              <line class="chances-line" data-seat={seat} x2="100%" y1="50%" y2="50%" />
            </svg>
            <bdi class="wraps">{name}</bdi> <b>{say(percent(at(now, seat)))}</b>
          </span>
        ))}
      </p>
      <svg
        class="chances-chart"
        role="img"
        aria-label={t("Everyone's chances, move by move. The table “Every move” has the same figures.")}
        onPointerDown={pick}
        onPointerMove={pick}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible" aria-hidden="true">
          <path
            class="rule-line"
            d={`M0 0H100M0 50H100M0 100H100${openings.map(({ index }) => `M${x(index)} 0V100`).join("")}`}
          />
          {names.map((_, seat) => (
            <path
              key={seat}
              class="chances-line"
              data-seat={seat}
              d={`M${points.map((_, count) => `${x(count)} ${y(count, seat)}`).join("L")}`}
            />
          ))}
          <path class="cursor" d={`M${x(shown)} 0V100`} />
        </svg>
        <text x={`${x(0)}%`} dx={inset} y="14">
          {say(percent(1, 0))}
        </text>
        {openings.slice(0, 8).map(({ round, index }) => (
          <text key={round} x={`${x(index)}%`} dx={inset} y="100%" dy="-5">
            {t("R{round}", { round })}
          </text>
        ))}
        {steps.map(
          ({ decision, seat }, index) =>
            decision?.mark &&
            decision.cost >= leastMarked && (
              <text key={index} class="mark" x={`${x(index + 1)}%`} y={`${y(index + 1, seat)}%`} dy="-6">
                {decision.mark === "blunder" ? "??" : "?"}
              </text>
            ),
        )}
      </svg>
    </>
  );
}
