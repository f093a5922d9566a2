// Simulated pupils in a class, and simulated children on the path. All are seeded, so each run gives the same figures.
import { at, range } from "../src/core/lists.ts";
import { RIVALS } from "../src/learning/rivals.ts";
import { challengersTable } from "../test/support/challengers.ts";
import { LEARNERS, Simulation, shareOfRival } from "../test/support/learners.ts";
import { sharesNamed } from "../test/support/pupils.ts";
import { percentile, printTable, span } from "./figures.ts";

const [PUPILS, CHILDREN, SITTINGS, GAMES] = [2000, 100, 60, 20_000];

const seeds = [1, 2, 3].map((seed) => sharesNamed(PUPILS, seed));
printTable(
  `Of ${PUPILS} pupils after three lessons of three rounds, over three seeds`,
  at(seeds, 0).map(({ pupil, need }, row) => ({
    Pupil: pupil,
    "Named for": need ?? "anything",
    "%": span(seeds.map((shares) => 100 * at(shares, row).share)),
  })),
);

function middle(values: readonly number[]): string {
  return `${percentile(values, 0.5)} (${percentile(values, 0.1)} to ${percentile(values, 0.9)})`;
}

for (const skips of [false, true])
  printTable(
    `${CHILDREN} children, for up to ${SITTINGS} sittings, who ${skips ? "take every" : "take no"} offer to skip ahead`,
    Object.keys(LEARNERS).map((kind) => {
      const children = range(CHILDREN).map((seed) => new Simulation(kind, seed).walk({ sittings: SITTINGS, skips }));
      const finishers = children.filter(({ behind }) => behind === 12);
      return {
        Child: kind,
        "Stages behind them": middle(children.map(({ behind }) => behind)),
        Most: Math.max(...children.map(({ behind }) => behind)),
        "Reach the top": finishers.length,
        Sittings: finishers.length > 0 ? middle(finishers.map(({ sittings }) => sittings)) : "",
      };
    }),
  );

printTable(
  `Each rival's share of ${GAMES} standard games against the one before`,
  RIVALS.slice(1).map((rival, index) => ({
    Rival: rival,
    "%": 100 * shareOfRival(rival, at(RIVALS, index), GAMES, 1),
  })),
);

printTable("Oracle's level that is passed after so many challenges", challengersTable({ players: CHILDREN }));
