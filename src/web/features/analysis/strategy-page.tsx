import "./analysis.css";
import type { VNode } from "preact";
import type { Chart } from "../../../games/expert.ts";
import { type Game, ROLL } from "../../../games/game.ts";
import { gamePath } from "../../nav/links.ts";
import { rewrite } from "../../nav/router.ts";
import { withGame } from "../../parts/with-game.tsx";
import { skinOf } from "../../skins/skins.ts";
import { SOLVER_MISSING, useAnswer } from "../../solver/ask.ts";
import { SelectField } from "../../ui/field.tsx";
import { say, t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { Alert, Waiting } from "../../ui/states.tsx";
import { AnalysisNav } from "./analysis-nav.tsx";

function Grid({ game, chart: { columnTitle, columns, rows } }: { game: Game; chart: Chart }): VNode {
  const used = game.moves.filter((move) => move !== ROLL || rows.some(({ moves }) => moves.includes(ROLL)));
  const shade = (move: string | null): string =>
    move === null ? "none" : move === used.at(-1) ? "last" : move === used[0] ? "first" : "middle";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide chart scrolls, and a keyboard must be able to scroll it
    <section class="card scrolls" tabIndex={0} aria-label={t("The best move")}>
      <table class="strategy">
        <thead>
          <tr>
            <th rowSpan={2}>{t("Your total")}</th>
            <th colSpan={columns.length}>{say(columnTitle)}</th>
          </tr>
          <tr>
            {columns.map((column) => (
              <th key={column}>{say(Number(column))}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ from, to, moves }) => (
            <tr key={from}>
              <th scope="row">{from === to ? say(from) : t("{from}–{to}", { from, to })}</th>
              {moves.map((move, column) => (
                <td key={column} data-move={shade(move)} dir="ltr">
                  {move === null ? "–" : skinOf(game).briefMove(move)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export const StrategyPage = withGame(({ game, query }) => {
  const situation = Object.fromEntries(query);
  const { latest: chart, failed } = useAnswer("chart", game, situation);
  return (
    <Page title={t("Strategy for {game}", { game: game.title })} mood={skinOf(game).mood}>
      <AnalysisNav game={game} page="strategy" />
      {failed ? <Alert message={say(SOLVER_MISSING)} /> : !chart && <Waiting>{t("Working out perfect play…")}</Waiting>}
      {chart && (
        <div class="columns">
          <section class="card">
            <h2>{t("The situation")}</h2>
            {chart.fields.map(({ name, label, value, options }) => (
              <SelectField
                key={name}
                label={say(label)}
                value={value}
                onChange={(chosen) => rewrite(gamePath("strategy", game, { ...situation, [name]: chosen }))}
                options={options.map((option) => [option.value, say(option.label)])}
              />
            ))}
            <p class="soft small">
              {t(
                "The chart shows the move with the best chances for the whole game. A dash is a position that cannot arise.",
              )}
            </p>
          </section>
          <Grid game={game} chart={chart} />
        </div>
      )}
    </Page>
  );
});
