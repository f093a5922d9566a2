import { setImmediate } from "node:timers/promises";
import { percent } from "../analysis/figures.ts";
import { Simulation } from "../analysis/simulation.ts";
import { anyOf } from "../core/message.ts";
import { STRENGTHS, type Strength } from "../people/bots.ts";
import { inEnglish } from "../words/english.ts";
import { counted } from "./counted.ts";
import { Exit } from "./exit.ts";
import { type GameOptions, gameNamed } from "./game-input.ts";
import { startProgress } from "./progress.ts";

const GAMES_BETWEEN_UPDATES = 500;

interface Options extends GameOptions {
  readonly bots?: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly rotate: boolean;
}

function strengthNamed(name: string): Strength {
  const strength = STRENGTHS.find((each) => each === name.toLowerCase());
  if (!strength) throw new Exit(2, `A bot is ${inEnglish(anyOf(STRENGTHS))}.`);
  return strength;
}

export async function simulateCommand(id: string, options: Options): Promise<void> {
  const game = gameNamed(id, options);
  const { games, seed } = options;
  const bots = options.bots?.map(strengthNamed) ?? Array<Strength>(game.seats).fill("perfect");
  if (bots.length !== game.seats) throw new Exit(2, `${inEnglish(game.title)} needs ${game.seats} bots.`);
  const simulation = new Simulation(game, bots, options);
  const title = `${counted(games, "game")} of ${inEnglish(game.title)}, seed ${seed}`;
  const progress = await startProgress("Playing", games);
  while (simulation.games < games) {
    const batch = Math.min(GAMES_BETWEEN_UPDATES, games - simulation.games);
    simulation.run(batch);
    progress.advance(batch);
    await setImmediate();
  }
  progress.stop();
  const { scores } = simulation;
  if (options.json) return console.log(JSON.stringify({ game: game.id, games, seed, scores }));
  console.log(`${title}. Share of the games, with a 95% confidence interval:`);
  for (const { bot, share, margin } of scores)
    console.log(`  ${bot.padEnd(9)}${inEnglish(percent(share, 2)).padStart(7)} ± ${(margin * 100).toFixed(2)}`);
}
