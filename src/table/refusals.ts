import { fail } from "../core/result.ts";
import type { Decision } from "./commands.ts";
import { isWaiting, type Table } from "./table.ts";

export const NOT_SEATED: Decision = fail("not-seated", "You have no seat at this table.");
export const NOT_GM: Decision = fail("not-gm", "Only a GM can do that.");
export const GAME_OVER: Decision = fail("game-over", "This game is over.");

export function unlessWaiting(table: Table): Decision | null {
  if (isWaiting(table)) return null;
  return table.status === "playing" ? fail("already-started", "This game has already started.") : GAME_OVER;
}

export function unlessPlaying(table: Table): Decision | null {
  if (table.status === "open") return fail("not-started", "This table is still waiting for players.");
  if (table.status === "awaiting-approval") return fail("not-approved", "A GM has not approved this game yet.");
  return table.status === "playing" ? null : GAME_OVER;
}

export function unlessInGame(table: Table, seat: number): Decision | null {
  return table.position.left[seat] === false ? null : fail("not-in-game", "That seat is not in the game.");
}
