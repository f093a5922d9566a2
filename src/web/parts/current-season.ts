import type { Season } from "../../api/community.ts";

/** Of a list with the newest first: the latest that has begun, or else the first to come. */
export function currentSeason(seasons: readonly Season[]): Season | undefined {
  return seasons.find(({ startsAt }) => Date.parse(startsAt) <= Date.now()) ?? seasons.at(-1);
}
