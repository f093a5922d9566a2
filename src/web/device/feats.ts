import { sum } from "../../core/lists.ts";
import type { Feats, Person } from "./device.ts";

export function featsOf(person: Pick<Person, "games"> | undefined, game: string): Feats {
  const none = { beaten: [], badges: [], bests: {}, counts: {}, run: 0, days: [], answers: {}, taught: false };
  return { ...none, ...person?.games[game] };
}

/** Feats that can be written to. */
export function featsIn(person: Person, game: string): Feats {
  const feats = featsOf(person, game);
  person.games[game] = feats;
  return feats;
}

/** Adds one to this device's share. */
export function countUp(person: Person, game: string, what: string): void {
  const [{ counts }, key] = [featsIn(person, game), `${person.tally} ${what}`];
  counts[key] = (counts[key] ?? 0) + 1;
}

/** Over all devices. */
export function countOf({ counts }: Feats, what: string): number {
  return sum(Object.entries(counts).map(([key, count]) => (key.endsWith(` ${what}`) ? count : 0)));
}

/** How much there is to lose. It rises with a badge, a bot beaten or a level, and slowly with games, puzzles and stages. */
export function worthOf(person: Person): number {
  const worths = Object.keys(person.games).map((game) => {
    const feats = featsOf(person, game);
    const { badges, beaten, days, counts } = feats;
    const slowly = Math.floor(sum(Object.values(counts)) / 10) + Math.ceil(days.length / 7);
    return badges.length + beaten.length + countOf(feats, "level") + slowly;
  });
  const { stages = {}, oracle } = person.path ?? {};
  const stars = Object.values(stages).filter(({ passed }) => passed).length + (oracle?.best ?? 0);
  return sum(worths) + Math.ceil(stars / 3);
}
