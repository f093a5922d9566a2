import type { VNode } from "preact";
import { percent, points } from "../../../analysis/figures.ts";
import type { Review, SeatSummary } from "../../../analysis/review.ts";
import { judgeStep, luckOrSkill } from "../../../analysis/review-words.ts";
import { at } from "../../../core/lists.ts";
import type { Game } from "../../../games/game.ts";
import { marked, Sentence } from "../../ui/text.tsx";

const ROWS: readonly [string, (seat: SeatSummary) => string | number][] = [
  ["At the start", ({ start }) => percent(start)],
  ["Luck", ({ luck }) => points(luck)],
  ["Own choices", ({ ownPlay }) => points(ownPlay)],
  ["Others' choices", ({ othersPlay }) => points(othersPlay)],
  ["Result", ({ end }) => percent(end)],
  ["Mistakes (?)", ({ mistakes }) => mistakes],
  ["Blunders (??)", ({ blunders }) => blunders],
];

interface Props {
  readonly game: Game;
  readonly review: Review;
  readonly names: readonly string[];
  /** Each step in words. */
  readonly told: readonly string[];
  onShow(count: number): void;
}

function SeatHeads({ names }: Pick<Props, "names">): VNode {
  return (
    <>
      {names.map((name, seat) => (
        <th key={seat} class="wraps">
          <bdi>{name}</bdi>
        </th>
      ))}
    </>
  );
}

export function ReviewSummary({ game, review, names, told, onShow }: Props): VNode {
  const moments = review.steps.flatMap((step, index) =>
    step.decision?.mark || index === review.turningPoint ? { step, index } : [],
  );
  return (
    <>
      <div class="columns">
        <section class="card">
          <h2>Luck or skill?</h2>
          <p>
            <Sentence text={luckOrSkill(review, names.map(marked))} />
          </p>
          <table class="figures">
            <thead>
              <tr>
                <th>Chances</th>
                <SeatHeads names={names} />
              </tr>
            </thead>
            <tbody>
              {ROWS.map(([title, figure]) => (
                <tr key={title}>
                  <th scope="row">{title}</th>
                  {review.seats.map((seat, index) => (
                    <td key={index}>{figure(seat)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <p class="soft small">A mistake gives away one percentage point of the game or more, and a blunder four.</p>
        </section>
        <section class="card">
          <h2>Key moments</h2>
          {moments.length === 0 && <p class="soft">Nothing has swung the game yet.</p>}
          <ul class="list">
            {moments.map(({ step, index }) => (
              <li key={index} class="wraps">
                {index === review.turningPoint && <span class="tag bright">Turning point</span>}{" "}
                <span class="soft">Round {step.round}.</span> <Sentence text={at(told, index)} />{" "}
                <b>{judgeStep(game, step)}</b>{" "}
                <button
                  type="button"
                  class="button slim"
                  aria-label={`Show step ${index + 1}`}
                  onClick={() => onShow(index + 1)}
                >
                  Show
                </button>
              </li>
            ))}
          </ul>
        </section>
      </div>
      <details class="card">
        <summary>Every move</summary>
        <table class="figures small">
          <thead>
            <tr>
              <th>Move</th>
              <SeatHeads names={names} />
            </tr>
          </thead>
          <tbody>
            {review.steps.map((step, index) => (
              <tr key={index}>
                <th scope="row">
                  <Sentence text={at(told, index)} /> <span class="soft">{judgeStep(game, step)}</span>
                </th>
                {step.chances.map((chance, seat) => (
                  <td key={seat}>{percent(chance)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
