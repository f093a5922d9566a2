import type { VNode } from "preact";
import { percent, points } from "../../../analysis/figures.ts";
import type { Review, SeatSummary } from "../../../analysis/review.ts";
import { judgeStep, luckOrSkill } from "../../../analysis/review-words.ts";
import { at } from "../../../core/lists.ts";
import type { Words } from "../../../core/message.ts";
import type { Game } from "../../../games/game.ts";
import { Button } from "../../ui/button.tsx";
import { DataTable } from "../../ui/data-table.tsx";
import { msg, Say, say, t } from "../../ui/language.tsx";

const ROWS: readonly [Words, (seat: SeatSummary) => Words][] = [
  [msg("At the start"), ({ start }) => percent(start)],
  [msg("Luck"), ({ luck }) => points(luck)],
  [msg("Own choices"), ({ ownPlay }) => points(ownPlay)],
  [msg("Others' choices"), ({ othersPlay }) => points(othersPlay)],
  [msg("Result"), ({ end }) => percent(end)],
  [msg("Mistakes (?)"), ({ mistakes }) => mistakes],
  [msg("Blunders (??)"), ({ blunders }) => blunders],
];

export interface ReviewProps {
  readonly game: Game;
  readonly review: Review;
  readonly names: readonly string[];
  /** Each step in words. */
  readonly told: readonly Words[];
  onShow(count: number): void;
}

export function ReviewSummary({ game, review, names, told, onShow }: ReviewProps): VNode {
  const seats = names.map((name, seat) => (
    <bdi key={seat} class="wraps">
      {name}
    </bdi>
  ));
  const moments = review.steps.flatMap((step, index) =>
    step.decision?.mark || index === review.turningPoint ? { step, index } : [],
  );
  return (
    <>
      <div class="columns">
        <section class="card">
          <h2>{t("Luck or skill?")}</h2>
          <p>
            <Say words={luckOrSkill(review, names)} />
          </p>
          <DataTable class="figures" heads={[t("Chances"), ...seats]}>
            {ROWS.map(([title, figure], row) => (
              <tr key={row}>
                <th scope="row">{say(title)}</th>
                {review.seats.map((seat, index) => (
                  <td key={index}>
                    <span dir="ltr">{say(figure(seat))}</span>
                  </td>
                ))}
              </tr>
            ))}
          </DataTable>
          <p class="soft small">
            {t("A mistake gives away one percentage point of the game or more, and a blunder four.")}
          </p>
        </section>
        <section class="card">
          <h2>{t("Key moments")}</h2>
          {moments.length === 0 && <p class="soft">{t("Nothing has swung the game yet.")}</p>}
          <ul class="list">
            {moments.map(({ step, index }) => (
              <li key={index} class="wraps">
                {index === review.turningPoint && <span class="tag bright">{t("Turning point")}</span>}{" "}
                <span class="soft">{t("Round {round}.", { round: step.round })}</span> <Say words={at(told, index)} />{" "}
                <b>{say(judgeStep(game, step))}</b>{" "}
                <Button
                  look="slim"
                  label={t("Show")}
                  aria-label={t("Show step {step}", { step: index + 1 })}
                  onClick={() => onShow(index + 1)}
                />
              </li>
            ))}
          </ul>
        </section>
      </div>
      <details class="card">
        <summary>{t("Every move")}</summary>
        <DataTable class="figures small" heads={[t("Move"), ...seats]}>
          {review.steps.map((step, index) => (
            <tr key={index}>
              <th scope="row">
                <Say words={at(told, index)} /> <span class="soft">{say(judgeStep(game, step))}</span>
              </th>
              {step.chances.map((chance, seat) => (
                <td key={seat}>{say(percent(chance))}</td>
              ))}
            </tr>
          ))}
        </DataTable>
      </details>
    </>
  );
}
