import { useEffect } from "preact/hooks";
import type { Game } from "../../../games/game.ts";
import { gamePath } from "../../nav/links.ts";
import { rewrite, route } from "../../nav/router.ts";
import { type Bots, botsIn, savedBots, seatsOf } from "../../parts/computer-game.ts";
import { remember } from "../../ui/storage.ts";

/** Which seats are bots': as the link says, or else as they were when this game against the computer was left. */
export function useSeats(game: Game, key: string, againstComputer: boolean, inLink: string | null): Bots {
  useEffect(() => {
    if (againstComputer && inLink) remember(`${key}:seats`, inLink);
  }, [key, inLink]);
  return inLink === null && againstComputer ? savedBots(game, key) : botsIn(game, inLink ?? "");
}

export function changeSeats(game: Game, bots: Bots): void {
  rewrite(gamePath("play", game, { ...Object.fromEntries(route.value.url.searchParams), seats: seatsOf(bots) }));
}
