import { range } from "../../core/lists.ts";
import { unwrap } from "../../core/result.ts";
import type { Game, Position } from "../../games/game.ts";
import { replay } from "../../games/play.ts";
import { STRENGTHS, type Strength } from "../../people/bots.ts";
import { computerSeats } from "../nav/links.ts";
import { recall, recallText } from "../ui/storage.ts";
import { isSameName, progress } from "./progress.ts";
import { readSave, saveKey } from "./saved.ts";

/** By seat. Undefined is a person. */
export type Bots = readonly (Strength | undefined)[];

export function botsIn(game: Game, seats: string): Bots {
  return range(game.seats).map((seat) => STRENGTHS.find((strength) => strength === seats.split(",")[seat]));
}

export function seatsOf(bots: Bots): string {
  return bots.map((bot) => bot ?? "me").join();
}

/** Each person has their own game against the computer: the save that has their name, or else the first free place. */
export function computerKey(game: Game): string {
  const first = saveKey(game, "computer");
  const { player } = progress.value;
  if (player === null) return first;
  const isTheirs = (key: string): boolean =>
    readSave(key, game)?.names.some((name) => isSameName(name, player)) ?? false;
  // A name can be typed over someone else's, and so be in two.
  const last = recall(`${first}:place`);
  if (typeof last === "string" && isTheirs(last)) return last;
  for (let place = 1; ; place++) {
    const key = place === 1 ? first : `${first}:${place}`;
    if (recallText(key) === null || isTheirs(key)) return key;
  }
}

/** As they were when this game was left. */
export function savedBots(game: Game, key: string): Bots {
  return botsIn(game, String(recall(`${key}:seats`) ?? computerSeats(game)));
}

/** The weakest bot at the table is the one that a win is over. */
export function weakest(bots: readonly (string | undefined)[]): Strength | undefined {
  return STRENGTHS.find((strength) => bots.includes(strength));
}

/** The table that a person's win over bots alone leads to, if there is a stronger one. */
export function nextBots(bots: Bots, { winners }: Position): Bots | null {
  const [beaten, winner] = [weakest(bots), winners.length === 1 ? winners[0] : undefined];
  const won = beaten && bots.every((bot, seat) => !bot === (seat === winner));
  const next = won && STRENGTHS[STRENGTHS.indexOf(beaten) + 1];
  return next ? bots.map((bot) => bot && next) : null;
}

/** Whom "Play the computer" leads to. */
export function comingRival(game: Game): Strength | undefined {
  const key = computerKey(game);
  const bots = savedBots(game, key);
  return weakest(nextBots(bots, unwrap(replay(game, readSave(key, game)?.steps ?? []))) ?? bots);
}
