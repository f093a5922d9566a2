import type { Game } from "../../games/game.ts";
import type { Skin } from "../board/skin.ts";
import { darkhoundSkin } from "./darkhound-jack/skin.tsx";
import { targetSkin } from "./target-100/skin.tsx";

const SKINS: Readonly<Record<string, Skin>> = { "target-100": targetSkin, "darkhound-jack": darkhoundSkin };

export function skinOf(game: Game): Skin {
  const skin = SKINS[game.id];
  if (!skin) throw new Error(`${game.id} has no board`);
  return skin;
}
