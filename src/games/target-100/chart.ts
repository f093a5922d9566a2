import { at, range } from "../../core/lists.ts";
import { message } from "../../core/message.ts";
import { ChartForm, type Choice, chartRows } from "../charts.ts";
import type { Chart, Situation, Solver } from "../expert.ts";
import { type Hand, isBust } from "./hand.ts";
import { plus } from "./house-rules.ts";
import { openerOf, SEATS, type TargetPosition } from "./position.ts";
import { endRound, type TargetGame } from "./referee.ts";
import { reachableTotals } from "./totals.ts";

/** The start of every round that a match can reach, from each seat. */
function scores(game: TargetGame): Choice<{ start: TargetPosition; seat: number }>[] {
  const starts = [game.start];
  const choices = new Map<string, Choice<{ start: TargetPosition; seat: number }>>();
  for (const start of starts) {
    starts.push(...[0, 1, null].map((winner) => endRound(start, winner)).filter(({ toMove }) => toMove !== null));
    for (const seat of SEATS) {
      const [own, other] = [at(start.wins, seat), at(start.wins, 1 - seat)];
      const order = seat === start.toMove ? "first" : "second";
      const value = `${start.round}-${own}${other}-${order}`;
      choices.set(value, {
        value,
        label: message("target.chart.score", { round: start.round, own, other, order }),
        meaning: { start, seat },
      });
    }
  }
  return [...choices.values()];
}

export function targetChart(game: TargetGame, solver: Solver<TargetPosition>, situation: Situation): Chart {
  const { rules } = game;
  const totals = reachableTotals(rules).map((list) => list.map((total) => total / 100));
  const form = new ChartForm(situation);
  const { start, seat } = form.pick("score", message("target.chart.game"), scores(game));
  const rollChoices = range(rules.rolls).map((turns) => ({
    value: `${turns + 1}`,
    label: message("target.chart.roll-of", { roll: turns + 1, rolls: rules.rolls }),
    meaning: turns,
  }));
  const turns = form.pick("roll", message("target.chart.roll"), rollChoices, rules.rolls >> 1);
  const otherTurns = seat === openerOf(start.round) ? turns : turns + 1;
  const otherTotals = at(totals, otherTurns).map((total) => ({ value: `${total}`, label: total, meaning: total }));
  const bust = { value: "bust", label: message("chart.bust"), meaning: plus(rules.target, 1) };
  const otherTotal = form.pick(
    "other",
    message("target.chart.other"),
    otherTurns > 0 ? [...otherTotals, bust] : otherTotals,
    otherTotals.length >> 1,
  );

  // The solver looks only at how many turns a hand has had, and its total.
  const hand = (count: number, total: number): Hand => ({
    turns: range(count).map(() => ({ face: 0, multiplier: 0, added: 0 })),
    total,
    bust: isBust(rules, total),
  });
  const faces = [...new Set(rules.faces)];
  const rows = chartRows(at(totals, turns), (total) => {
    const hands = SEATS.map((each) => (each === seat ? hand(turns, total) : hand(otherTurns, otherTotal)));
    return faces.map((face) => solver.best(game.roll({ ...start, hands, toMove: seat }, face)));
  });
  return { fields: form.fields, columnTitle: message("target.chart.face"), columns: faces.map(String), rows };
}
