import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { percentile, printTable, spans } from "./figures.ts";

const RUNS = 5;

/** Runs in a new process each time, against the built library, so that cold is really cold. */
const MEASURE = `
  import { bestMove, getGame, odds, play } from "brink-dice";
  const game = getGame(process.argv[1]).value;
  const time = (work) => { const start = performance.now(); work(); return performance.now() - start; };
  const step = (position, move, face) =>
    play(game, position, move === "roll" ? { kind: "roll", face } : { kind: "choice", move }).value;
  // The first choice of a game, which no stored figure answers.
  let first = game.start;
  while (first.legal.length < 2 || first === game.start) first = step(first, "roll", 3);
  const cold = time(() => bestMove(game, first) && odds(game, first));
  const [decisions, lookUps] = [[], []];
  for (let count = 0; count < 50; count++) {
    for (let position = game.start; position.toMove !== null; ) {
      let move;
      const taken = [time(() => { move = bestMove(game, position); }), time(() => odds(game, position))];
      if (position.legal.length > 1) { decisions.push(taken[0]); lookUps.push(taken[1]); }
      const face = game.faces[Math.floor(Math.random() * game.faces.length)];
      position = step(position, move, face);
    }
  }
  console.log(JSON.stringify({ cold, decisions, lookUps, peak: process.resourceUsage().maxRSS / 1024 }));
`;

interface Run {
  readonly cold: number;
  readonly peak: number;
  readonly decisions: number[];
  readonly lookUps: number[];
}

const cwd = fileURLToPath(new URL("..", import.meta.url));
const rows = ["target-100", "darkhound-jack"].map((game) => {
  const runs = Array.from(
    { length: RUNS },
    (): Run =>
      JSON.parse(String(execFileSync(process.execPath, ["--input-type=module", "-e", MEASURE, game], { cwd }))),
  );
  const figures = runs.map(({ cold, peak, decisions, lookUps }) => ({
    "A first answer, ms": cold,
    "Peak memory of the process, MB": peak,
    "Warm decision, p99 ms": percentile(decisions, 0.99),
    "Warm odds, median ms": percentile(lookUps, 0.5),
    "Warm odds, p99 ms": percentile(lookUps, 0.99),
  }));
  return { Game: game, ...spans(figures) };
});
printTable(`Solvers, over ${RUNS} fresh processes`, rows);
