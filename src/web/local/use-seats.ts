import { useEffect } from "preact/hooks";
import type { Game } from "../../games/game.ts";
import { range } from "../../games/lists.ts";
import { STRENGTHS, type Strength } from "../../people/bots.ts";
import { computerSeats } from "../app/links.ts";
import { recall, remember } from "../ui/storage.ts";

/** Which seats are bots': as the link says, or else as they were when this game against the computer was left. */
export function useSeats(
  game: Game,
  key: string,
  againstComputer: boolean,
  inLink: string | null,
): (Strength | undefined)[] {
  const seats = inLink ?? (againstComputer ? String(recall(`${key}:seats`) ?? computerSeats(game)) : "");
  useEffect(() => {
    if (againstComputer && inLink) remember(`${key}:seats`, inLink);
  }, [key, inLink]);
  return range(game.seats).map((seat) => STRENGTHS.find((strength) => strength === seats.split(",")[seat]));
}
