import { foldText } from "./text.ts";

export const DELETED_NAME = "Deleted player";

export function isBotName(name: string): boolean {
  return foldText(name).endsWith("(bot)");
}

/** Names that the product itself shows in a player's place. */
export function isKeptName(name: string): boolean {
  return foldText(name) === foldText(DELETED_NAME) || isBotName(name);
}
