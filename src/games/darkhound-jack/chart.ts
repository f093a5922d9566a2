import { at, range } from "../../core/lists.ts";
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
      label: `Round ${match.round}, at ${wins.join("–")}`,
      meaning: { ...match, wins, opener: 0 },
    });
    matches.push(...[...SEATS, null].map((winner) => afterRound(match, winner)));
  }
  return [...choices.values()];
}

const RIVALS: Choice<{ status: HandStatus; total: number }>[] = [
  ...TOTALS.map((total) => ({
    value: `r${total}`,
    label: `Still rolling, on ${total}`,
    meaning: { status: "rolling" as const, total },
  })),
  ...TOTALS.map((total) => ({
    value: `s${total}`,
    label: `Stands on ${total}`,
    meaning: { status: "stood" as const, total },
  })),
  { value: "bust", label: "Bust", meaning: { status: "bust", total: JACK + 1 } },
];

export function darkhoundChart(solver: DarkhoundSolver, situation: Situation): Chart {
  const form = new ChartForm(situation);
  const match = form.pick("score", "The game, with wins in order of play", scores());
  const seat = form.pick(
    "place",
    "You roll",
    PLACES.map((label, place) => ({ value: label, label, meaning: place })),
  );
  const rivals = PLACES.map((place, each) =>
    each === seat ? null : form.pick(place, `The ${place} player`, RIVALS, each === 2 ? 10 : 8),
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
  return { fields: form.fields, columnTitle: "Rolls you have made", columns: COUNTS.map(String), rows };
}
