// Reading a saved game with nothing but its key to go on.
import type { Game } from "../../games/game.ts";
import { GAMES, readGame } from "../../games/registry.ts";
import type { Device, Save } from "./device.ts";
import { isAt, readMoves, saveAt } from "./saves.ts";

/** The reverse of `saveKey`. Null for a game or rules that this version does not have. */
export function gameOf({ key }: Pick<Save, "key">): Game | null {
  const [, id = "", rules = ""] = key.replace(/:(computer|practice)$/, "").split(":");
  const names = Object.keys(GAMES.find((game) => game.id === id)?.houseRules?.fields ?? {});
  const game = readGame(id, Object.fromEntries(names.map((name, index) => [name, rules.split("/")[index]])));
  return game.ok ? game.value : null;
}

export function isUnderWay(save: Save): boolean {
  const game = save.moves && gameOf(save);
  return !!game && typeof readMoves(game, save.moves)?.position.toMove === "number";
}

/** A person's own, and the shared ones. */
export function unfinishedGames({ saves }: Device, person: string): Save[] {
  return saves.filter((save) => (save.owner ?? person) === person && isUnderWay(save));
}

/** Puts a game back on its board. The one that was there waits behind it, if it is under way. */
export function resume(draft: Device, wanted: Save): void {
  const save = draft.saves.find((each) => isAt(each, wanted) && each.moves === wanted.moves);
  const shown = saveAt(draft, wanted);
  if (!save || !shown || save === shown) return;
  draft.saves = [save, ...draft.saves.filter((each) => each !== save && (each !== shown || isUnderWay(shown)))];
}
