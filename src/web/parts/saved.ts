import { range } from "../../core/lists.ts";
import type { Game, Step } from "../../games/game.ts";
import { makeMoves, parseMoves } from "../../games/notation.ts";
import { botName, botTitle, STRENGTHS } from "../../people/bots.ts";
import { say, t } from "../ui/language.tsx";
import { recall, recallText, remember } from "../ui/storage.ts";

/** A game on this device. */
export interface LocalGame {
  readonly names: readonly string[];
  readonly steps: readonly Step[];
  /** How many rounds' results have been moved on from. */
  readonly seen: number;
}

interface Stored {
  readonly version: 1;
  readonly names: readonly string[];
  readonly moves: string;
  readonly seen: number;
}

/** A game against the computer, or one tried again from a review, leaves the game between people as it is. */
export function saveKey({ id, choice }: Game, kind: "computer" | "practice" | "projector" | null): string {
  return ["game", id, choice.rules && Object.values(choice.rules).join("/"), kind].filter(Boolean).join(":");
}

/** As they are saved, and as links and levels know them, in every language. */
export function defaultNames(game: Game): string[] {
  return range(game.seats).map((seat) => `Player ${seat + 1}`);
}

/** A saved or linked name as it is shown: those that Brink gave are in the page's language. */
export function shownName(game: Game, name: string): string {
  const number = defaultNames(game).indexOf(name) + 1;
  if (number > 0) return t("Player {number}", { number });
  for (const strength of STRENGTHS) {
    const bots = range(game.seats).map(() => strength);
    const seat = bots.findIndex((_, each) => botName(bots, each) === name);
    if (seat !== -1) return say(botTitle(bots, seat) ?? name);
  }
  return name;
}

export function readSave(key: string, game: Game): LocalGame | null {
  const stored = recall(key) as Partial<Stored> | undefined;
  if (stored?.version !== 1 || typeof stored.moves !== "string") return null;
  const moves = parseMoves(game, stored.moves);
  if (!moves.ok) return null;
  const names = defaultNames(game).map((name, seat) => String(stored.names?.[seat] ?? name));
  return { names, steps: moves.value.steps, seen: Number(stored.seen) || 0 };
}

/** A save that cannot be read is put aside, not overwritten. */
export function loadGame(
  key: string,
  game: Game,
  names: readonly string[] = defaultNames(game),
): { saved: LocalGame; damaged: boolean } {
  const saved = readSave(key, game);
  const damaged = !saved && recallText(key) !== null;
  if (damaged) remember(`${key}:damaged`, recallText(key));
  return { saved: saved ?? { names, steps: [], seen: 0 }, damaged };
}

export function saveGame(key: string, game: Game, { names, steps, seen }: LocalGame): boolean {
  return remember(key, { version: 1, names, moves: makeMoves(game, steps), seen } satisfies Stored);
}
