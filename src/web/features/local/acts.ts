// What can be done at a board on this device. Each act changes a draft, so it is stored whole or not at all.
import { range } from "../../../core/lists.ts";
import type { Game, Step } from "../../../games/game.ts";
import { makeMoves } from "../../../games/notation.ts";
import type { Device, Save } from "../../device/device.ts";
import {
  addSave,
  type Bots,
  botsAt,
  firstBots,
  isAt,
  isFinished,
  nextBots,
  type Place,
  readMoves,
  restart,
  saveAt,
  seatBots,
} from "../../device/saves.ts";
import { credit } from "./credit.ts";

export interface Arrival extends Place {
  readonly player: string;
  /** As the link asks. */
  readonly bots: Bots | null;
  /** A link to a game that has ended is a wish to play. Its review stays in the menu. */
  readonly wantsToPlay: boolean;
}

/** Those who finished a game stay its players, so other seats begin the next. */
export function changeBots(draft: Device, save: Save, game: Game, bots: Bots, player: string): void {
  if (isFinished(game, save)) restart(game, save);
  seatBots(draft, save, bots, player);
}

/** Finds or makes the game at a board. Returns its moves if they could not be read, and a new game took their place. */
export function arrive(draft: Device, game: Game, { player, bots, wantsToPlay, ...place }: Arrival): string | null {
  const found = saveAt(draft, place);
  let save =
    found ??
    addSave(draft, place, bots ?? (place.owner ? firstBots(game) : range(game.seats).map(() => undefined)), player);
  const read = readMoves(game, save.moves);
  const damaged = read ? null : save.moves;
  if (!read) restart(game, save);
  const suits = (each: Save): boolean => isAt(each, place) && `${botsAt(each)}` === `${bots}`;
  if (bots && !suits(save)) {
    // A link takes over no game in play. One with no time is from before bots were stored with it.
    if (save.moves && save.at > 0 && !isFinished(game, save)) {
      save = draft.saves.find(suits) ?? addSave(draft, place, bots, player);
      draft.saves = [...new Set([save, ...draft.saves])];
    } else changeBots(draft, save, game, bots, player);
  }
  credit(draft, save, game);
  if (wantsToPlay && read && isFinished(game, save))
    changeBots(draft, save, game, nextBots(botsAt(save), read.position) ?? botsAt(save), player);
  return damaged;
}

export function takeSteps(draft: Device, save: Save, game: Game, steps: readonly Step[], now: number): void {
  Object.assign(save, { moves: makeMoves(game, steps), at: now });
  credit(draft, save, game);
}
