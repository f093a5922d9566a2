import { sum } from "../../../src/core/lists.ts";
import { sharesOf } from "../../../src/games/shares.ts";

/** A plain search through the referee. */
export function pigExpert(game) {
  const known = new Map();

  function after(position, move) {
    if (move === "bank") return chances(game.choose(position, move));
    const outcomes = game.faces.map((face) => chances(game.roll(position, face)));
    return position.wins.map((_, seat) => sum(outcomes.map((each) => each[seat])) / outcomes.length);
  }

  function best(position) {
    const own = position.legal.map((move) => after(position, move)[position.toMove]);
    return position.legal[own.indexOf(Math.max(...own))];
  }

  function chances(position) {
    const { toMove, winners, pot, rolls, banked, left } = position;
    if (toMove === null) return sharesOf(winners, game.seats);
    const key = `${[toMove, pot, rolls, banked, left]}`;
    if (!known.has(key)) known.set(key, after(position, best(position)));
    return known.get(key);
  }

  return {
    chances,
    best,
    reason: () => "It wins most often.",
    chart: () => ({ fields: [], columnTitle: "", columns: [], rows: [] }),
  };
}
