import { at } from "../../../core/lists.ts";
import type { Game } from "../../../games/game.ts";
import type { Save } from "../../device/device.ts";
import { isFinished, restart } from "../../device/saves.ts";

/** Two people may change places between games, unless one of them owns the board. */
export function canTakeSeat(game: Game, save: Save, person: string): boolean {
  return !save.seats.includes(person) || (person !== save.owner && (!save.moves || isFinished(game, save)));
}

/** Gives a seat to another person. Those who finished a game stay its players, so then the next one begins. */
export function handOver(save: Save, game: Game, seat: number, person: string): void {
  if (!canTakeSeat(game, save, person)) return;
  if (isFinished(game, save)) restart(game, save);
  const leaver = at(save.seats, seat);
  save.seats = save.seats.map((id, each) => (each === seat ? person : id === person ? leaver : id));
}
