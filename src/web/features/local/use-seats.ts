import { useEffect } from "preact/hooks";
import { range } from "../../../core/lists.ts";
import type { Game } from "../../../games/game.ts";
import { STRENGTHS, type Strength } from "../../../people/bots.ts";
import { computerSeats } from "../../nav/links.ts";
import { recall, remember } from "../../ui/storage.ts";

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
