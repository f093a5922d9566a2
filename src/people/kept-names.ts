import { message, type Words } from "../core/message.ts";
import { foldText } from "./text.ts";

/** As it is stored and sent. */
export const DELETED_NAME = "Deleted player";

export const DELETED_PLAYER: Words = message("player.deleted");

export function isBotName(name: string): boolean {
  return foldText(name).endsWith("(bot)");
}

/** Names that the product itself shows in a player's place. */
export function isKeptName(name: string): boolean {
  return foldText(name) === foldText(DELETED_NAME) || isBotName(name);
}
