import { randomInt } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { seededWords } from "../analysis/seeded.ts";
import { botMove, stepFor } from "../analysis/simulation.ts";
import { plainDigits } from "../core/digits.ts";
import { allOf, anyOf } from "../core/message.ts";
import { unwrap } from "../core/result.ts";
import { type Game, type Position, ROLL, type Step } from "../games/game.ts";
import { makeMoves, parseMoves } from "../games/notation.ts";
import { play } from "../games/play.ts";
import { endsRound, tell } from "../games/story.ts";
import { botName, STRENGTHS } from "../people/bots.ts";
import { parseName } from "../people/names.ts";
import { inEnglish } from "../words/english.ts";
import { Exit } from "./exit.ts";
import { type GameOptions, gameNamed, usable } from "./game-input.ts";
import { inputLines } from "./lines.ts";

const BOT_PAUSE_MS = 700;

interface Options extends GameOptions {
  readonly players?: readonly string[];
  readonly seed?: number;
}

/** A move as typed: its name, or the turn in any form of the notation, whole or from its sign on. */
function readMove(game: Game, steps: readonly Step[], legal: readonly string[], typed: string): string | undefined {
  const text = plainDigits(typed).trim().toLowerCase();
  if (text === "") return legal.length === 1 ? legal[0] : undefined;
  if (legal.includes(ROLL) && ROLL.startsWith(text)) return ROLL;
  const last = steps.at(-1);
  const midTurn = !legal.includes(ROLL) && last?.kind === "roll";
  const earlier = makeMoves(game, midTurn ? steps.slice(0, -1) : steps);
  for (const turn of midTurn ? [text, `${last.face}${text}`, `${last.face}x${text}`] : [text]) {
    const read = parseMoves(game, `${earlier} ${turn}`);
    const step = read.ok ? read.value.steps.at(-1) : undefined;
    if (step?.kind === "choice" && read.ok && makeMoves(game, read.value.steps) === makeMoves(game, [...steps, step]))
      return step.move;
  }
  return undefined;
}

export async function playCommand(id: string, options: Options): Promise<void> {
  const game = gameNamed(id, options);
  const players = options.players ?? ["Player 1", ...Array<string>(game.seats - 1).fill("sensible")];
  if (players.length !== game.seats) throw new Exit(2, `${inEnglish(game.title)} needs ${game.seats} players.`);
  const bots = players.map((player) => STRENGTHS.find((strength) => strength === player.toLowerCase()));
  const names = players.map((player, seat) => botName(bots, seat) ?? usable(parseName(player)));
  const nextWord = options.seed === undefined ? (): number => randomInt(2 ** 32) : seededWords(options.seed);
  const say = options.json ? (): void => {} : console.log;
  const lines = inputLines();
  const steps: Step[] = [];

  async function ask(position: Position, seat: number): Promise<string> {
    const choices = inEnglish(anyOf(position.legal));
    for (;;) {
      const prompt = position.legal.length === 1 ? "Enter to roll" : choices;
      if (process.stdin.isTTY)
        process.stderr.write(`${names[seat]}, ${inEnglish(game.narrator.hand(position, seat))}. ${prompt}: `);
      const line = await lines.next();
      if (line.done) throw new Exit(2, `The input ended before the game did. Moves so far: ${makeMoves(game, steps)}`);
      const move = readMove(game, steps, position.legal, line.value);
      if (move) return move;
      console.error(`Type ${choices}.`);
    }
  }

  let position = game.start;
  say(`${inEnglish(game.title)}: ${inEnglish(allOf(names))}.`);
  while (position.toMove !== null) {
    const bot = bots[position.toMove];
    if (bot && process.stdout.isTTY && !options.json) await setTimeout(BOT_PAUSE_MS);
    const step = stepFor(
      game,
      bot ? botMove(bot, game, position, nextWord) : await ask(position, position.toMove),
      nextWord,
    );
    const next = unwrap(play(game, position, step));
    say(inEnglish(tell(game, position, step, next, names)) + (endsRound(position, next) ? "\n" : ""));
    steps.push(step);
    position = next;
  }
  await lines.return(undefined);
  const moves = makeMoves(game, steps);
  console.log(
    options.json
      ? JSON.stringify({ game: game.id, players: names, moves, winners: position.winners })
      : `Moves: ${moves}`,
  );
}
