import { at, range } from "../../core/lists.ts";
import { message } from "../../core/message.ts";
import { ChartForm, type Choice, chartRows } from "../charts.ts";
import type { Chart, Situation } from "../expert.ts";
import { type Hand, type HandStatus, JACK, MAX_ROLLS } from "./hand.ts";
import { afterRound, type Match, REGULAR_ROUNDS, SEATS } from "./match.ts";
import { darkhoundJack } from "./referee.ts";
import type { DarkhoundSolver } from "./solver.ts";

const TOTALS = range(JACK - 1).map((index) => index + 1);
const COUNTS = range(MAX_ROLLS - 1).map((index) => index + 1);
const PLACES = ["first", "second", "third"];

/** Every score before the playoff, with the wins in order from the opener. */
function scores(): Choice<Match>[] {
  const choices = new Map<string, Choice<Match>>();
  const matches: Match[] = [darkhoundJack.start];
  for (const match of matches) {
    const wins = SEATS.map((place) => at(match.wins, (match.opener + place) % SEATS.length));
    const value = `${match.round}-${wins.join("")}`;
    if (choices.has(value) || match.round > REGULAR_ROUNDS || match.winners.length > 0) continue;
    choices.set(value, {
      value,
      label: message("jack.chart.score", {
        round: match.round,
        first: at(wins, 0),
        second: at(wins, 1),
        third: at(wins, 2),
      }),
      meaning: { ...match, wins, opener: 0 },
    });
    matches.push(...[...SEATS, null].map((winner) => afterRound(match, winner)));
  }
  return [...choices.values()];
}

const RIVALS: Choice<{ status: HandStatus; total: number }>[] = [
  ...TOTALS.map((total) => ({
    value: `r${total}`,
    label: message("jack.chart.rolling", { total }),
    meaning: { status: "rolling" as const, total },
  })),
  ...TOTALS.map((total) => ({
    value: `s${total}`,
    label: message("jack.chart.stood", { total }),
    meaning: { status: "stood" as const, total },
  })),
  { value: "bust", label: message("chart.bust"), meaning: { status: "bust", total: JACK + 1 } },
];

export function darkhoundChart(solver: DarkhoundSolver, situation: Situation): Chart {
  const form = new ChartForm(situation);
  const match = form.pick("score", message("jack.chart.game"), scores());
  const seat = form.pick(
    "place",
    message("jack.chart.you-roll"),
    PLACES.map((place, each) => ({ value: place, label: message("jack.chart.place", { place }), meaning: each })),
  );
  const rivals = PLACES.map((place, each) =>
    each === seat ? null : form.pick(place, message("jack.chart.player", { place }), RIVALS, each === 2 ? 10 : 8),
  );

  function bestAt(total: number, count: number): string | null {
    // The solver looks only at how many rolls a hand has. Those who roll earlier have had one more.
    const hands = rivals.map(
      (rival, each): Hand => ({ status: "rolling", total, ...rival, rolls: range(count + Number(each < seat)) }),
    );
    if (hands.some(({ status, rolls }) => status === "rolling" && rolls.length >= MAX_ROLLS)) return null;
    const position = { ...darkhoundJack.start, ...match, hands, toMove: seat };
    return solver.canArise(position) ? solver.best(position) : null;
  }

  const rows = chartRows(TOTALS, (total) => COUNTS.map((count) => bestAt(total, count)));
  return { fields: form.fields, columnTitle: message("jack.chart.rolls"), columns: COUNTS.map(String), rows };
}
