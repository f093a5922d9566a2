import type { Game } from "../../games/game.ts";
import type { GameId, GameWithId } from "../../games/registry.ts";
import type { Skin } from "../board/skin.ts";
import { darkhoundSkin } from "./darkhound-jack/skin.tsx";
import { targetSkin } from "./target-100/skin.tsx";

const SKINS: { readonly [Id in GameId]: Skin<GameWithId<Id>> } = {
  "target-100": targetSkin,
  "darkhound-jack": darkhoundSkin,
};

export function skinOf(game: Game): Skin {
  const skin: Skin | undefined = SKINS[game.id as GameId];
  if (!skin) throw new Error(`${game.id} has no board`);
  return skin;
}
