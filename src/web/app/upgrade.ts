import { foldText } from "../../people/text.ts";
import { changeDevice, newId } from "../device/device.ts";
import { gameOf } from "../device/games.ts";
import { credit } from "../features/local/credit.ts";
import { migrateStorage } from "../migrations/steps.ts";
import { forget, recall, recallText, remember, storedKeys } from "../ui/storage.ts";

export function upgradeStorage(): void {
  migrateStorage({ keys: storedKeys, recallText, recall, remember, forget, fold: foldText, newId });
  // The first release left a game's levels in the game until the next began.
  changeDevice((draft) => {
    for (const save of draft.saves) {
      const game = gameOf(save);
      if (game) credit(draft, save, game);
    }
  });
}
