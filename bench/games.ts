import { setTimeout } from "node:timers/promises";
import { range } from "../src/core/lists.ts";
import { percentile } from "./figures.ts";
import type { Connect, Contender, Subject } from "./subject.ts";

/** Two rounds, which every game has whatever its dice. */
export const MOVES_PER_GAME = 48;

const GAMES_AT_ONCE = 100;
const OPENED_AT_ONCE = 50;
const PATIENCE_MS = 120_000;

export interface OpenGame {
  /** Makes the next move, and resolves when both players have seen it. */
  next(): Promise<void>;
  close(): void;
}

async function openGame(connect: Connect, port: number): Promise<OpenGame> {
  const seen = [0, 0];
  let made = 0;
  let done = (): void => {};
  const connected = await connect(port, (seat, moves) => {
    seen[seat] = moves;
    if (seen.every((count) => count === made)) done();
  });
  return {
    close: connected.close,
    next: () =>
      new Promise((resolve) => {
        const turn = made >> 1;
        done = resolve;
        connected.move((turn + Math.floor(turn / 12)) % 2, made++ % 2 === 0 ? "roll" : turn % 12 < 4 ? "x10" : "x1");
      }),
  };
}

export async function openGames(connect: Connect, port: number, count: number): Promise<OpenGame[]> {
  const games: OpenGame[] = [];
  while (games.length < count) {
    const batch = range(Math.min(OPENED_AT_ONCE, count - games.length));
    games.push(...(await inTime(Promise.all(batch.map(() => openGame(connect, port))))));
  }
  return games;
}

export function inTime<Value>(work: Promise<Value>, patience = PATIENCE_MS): Promise<Value> {
  return Promise.race([
    work,
    setTimeout(patience, null, { ref: false }).then(() => Promise.reject(new Error("The server has stalled"))),
  ]);
}

export interface Wave {
  readonly cpu: number;
  readonly cpuWithSetUp: number;
  readonly rate: number;
}

/** Each moves as fast as it is answered. Resolves to the moves a second. */
export async function playOut(games: readonly OpenGame[]): Promise<number> {
  const start = performance.now();
  const played = games.map(async (game) => {
    for (let move = 0; move < MOVES_PER_GAME; move++) await game.next();
  });
  await inTime(Promise.all(played));
  return (games.length * MOVES_PER_GAME * 1000) / (performance.now() - start);
}

/** A hundred games at once. CPU is in microseconds a move. */
export async function playWave({ connect, settleMs = 0 }: Contender, subject: Subject): Promise<Wave> {
  const atFirst = await subject.measure("cpu");
  const games = await openGames(connect, subject.port, GAMES_AT_ONCE);
  const before = await subject.measure("cpu");
  const rate = await playOut(games);
  await setTimeout(settleMs);
  const after = await subject.measure("cpu");
  for (const game of games) game.close();
  await setTimeout(100);
  const moves = GAMES_AT_ONCE * MOVES_PER_GAME;
  return {
    cpu: (after.cpu - before.cpu) / moves,
    cpuWithSetUp: (after.cpu - atFirst.cpu) / moves,
    rate,
  };
}

export function medianOf(waves: readonly Wave[], figure: keyof Wave): number {
  return percentile(
    waves.map((wave) => wave[figure]),
    0.5,
  );
}
