import { message } from "../core/message.ts";
import { fail } from "../core/result.ts";
import type { Decision } from "./commands.ts";
import { isWaiting, type Table } from "./table.ts";

export const NOT_SEATED: Decision = fail("not-seated");
export const NOT_GM: Decision = fail("not-gm", message("table.not-gm"));
export const GAME_OVER: Decision = fail("game-over", message("table.over"));

export function unlessWaiting(table: Table): Decision | null {
  if (isWaiting(table)) return null;
  return table.status === "playing" ? fail("already-started") : GAME_OVER;
}

export function unlessPlaying(table: Table): Decision | null {
  if (table.status === "open") return fail("not-started");
  if (table.status === "awaiting-approval") return fail("not-approved");
  return table.status === "playing" ? null : GAME_OVER;
}

export function unlessInGame(table: Table, seat: number): Decision | null {
  return table.position.left[seat] === false ? null : fail("not-in-game", message("table.not-in-game"));
}
