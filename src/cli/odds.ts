import { once } from "node:events";
import { percent } from "../analysis/figures.ts";
import { advise, odds } from "../analysis/odds.ts";
import { at } from "../core/lists.ts";
import type { Game, Position } from "../games/game.ts";
import { parseMoves } from "../games/notation.ts";
import { tellWinners } from "../games/story.ts";
import { inEnglish } from "../words/english.ts";
import { Exit } from "./exit.ts";
import { type GameOptions, gameNamed, movesIn, seatNames } from "./game-input.ts";

function inWords(game: Game, position: Position): string {
  const { chances, options = {}, best, reason, toMove, winners, wins } = advise(game, position);
  const { narrator } = game;
  const names = seatNames(game);
  const state = toMove === null ? inEnglish(tellWinners(winners, names)) : `${at(names, toMove)} to play.`;
  const shown = (chance: number): string => inEnglish(percent(chance, 2));
  return [
    `${inEnglish(game.title)}, ${inEnglish(narrator.roundName(position.round)).toLowerCase()}. ${state}`,
    ...names.map(
      (name, seat) =>
        `  ${name}  ${shown(at(chances, seat)).padStart(7)}  won ${wins[seat]}, ${inEnglish(narrator.hand(position, seat))}`,
    ),
    ...Object.entries(options).map(
      ([move, chance]) => `${inEnglish(narrator.moveName(move))}: ${shown(chance)}${move === best ? " (best)" : ""}`,
    ),
    ...(reason ? [inEnglish(reason)] : []),
  ].join("\n");
}

/** Every line gets a line, so that the answers stay in step with the questions. */
async function answerLines(game: Game): Promise<void> {
  let [number, firstFault] = [0, ""];
  for await (const line of (await import("./lines.ts")).inputLines()) {
    number++;
    const read = parseMoves(game, line);
    if (!read.ok) firstFault ||= `Line ${number}: ${inEnglish(read.error.why)}`;
    const answer = read.ok
      ? odds(game, read.value.position)
      : { error: { code: read.error.code, message: inEnglish(read.error.why) } };
    if (!process.stdout.write(`${JSON.stringify(answer)}\n`)) await once(process.stdout, "drain");
  }
  if (firstFault) throw new Exit(2, firstFault);
}

export async function oddsCommand(id: string, moves: readonly string[], options: GameOptions): Promise<void> {
  const game = gameNamed(id, options);
  if (moves.join() === "-") return answerLines(game);
  const { position } = movesIn(game, moves);
  console.log(options.json ? JSON.stringify(odds(game, position)) : inWords(game, position));
}
