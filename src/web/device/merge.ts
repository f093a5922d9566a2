// Joins what a person did elsewhere to what they have here. It takes nothing away, and twice is the same as once.
import type { Game } from "../../games/game.ts";
import { makeMoves } from "../../games/notation.ts";
import { type Device, type Feats, type Person, personOf, type Save } from "./device.ts";
import { featsIn, featsOf } from "./feats.ts";
import { gameOf, isUnderWay } from "./games.ts";
import { fillSeats, relabel, removePerson, rivalsOf } from "./people.ts";
import { isAt, readMoves } from "./saves.ts";

/** A person as they travel. */
export interface Belongings {
  readonly person: Omit<Person, "tally">;
  readonly saves: Save[];
}

export function belongingsOf(from: Device, { tally: _, saved: __, ...person }: Person): Belongings {
  const names = rivalsOf(person).flatMap((id) => {
    const name = personOf(from, id)?.name ?? person.met?.[id];
    return name ? [[id, name]] : [];
  });
  const isWorthIt = (save: Save): boolean => !save.key.endsWith(":practice") && !!(save.moves || save.last);
  const saves = from.saves.filter((save) => save.owner === person.id && isWorthIt(save));
  return structuredClone({ person: { ...person, met: Object.fromEntries(names) }, saves });
}

const union = <Item>(one: readonly Item[], other: readonly Item[]): Item[] => [...new Set([...one, ...other])];

function greatest<Value>(
  one: Record<string, Value>,
  other: Record<string, Value>,
  size: (value: Value) => number = Number,
): Record<string, Value> {
  const all = new Map(Object.entries(one));
  for (const [key, value] of Object.entries(other)) {
    const own = all.get(key);
    if (own === undefined || size(value) > size(own)) all.set(key, value);
  }
  return Object.fromEntries(all);
}

function mergeFeats(own: Feats, other: Feats): Feats {
  const hasNewResults = Object.entries(other.counts).some(
    ([key, count]) => / bot-/.test(key) && count > (own.counts[key] ?? 0),
  );
  return {
    beaten: union(own.beaten, other.beaten),
    badges: union(own.badges, other.badges),
    bests: greatest(own.bests, other.bests),
    counts: greatest(own.counts, other.counts),
    run: hasNewResults ? other.run : own.run,
    days: union(own.days, other.days),
    answers: greatest(own.answers, other.answers, ({ length }) => length),
    taught: own.taught || other.taught,
  };
}

/** Whether `later` is the same game as `earlier`, at the same move or further on. */
function continues(game: Game, later: Save, earlier: Save): boolean {
  const [steps = [], before = []] = [later, earlier].map(({ moves }) => readMoves(game, moves)?.steps);
  return makeMoves(game, steps.slice(0, before.length)) === makeMoves(game, before);
}

function mergeSave(draft: Device, person: Person, save: Save, game: Game): void {
  const board = draft.saves.filter((each) => isAt(each, save));
  const twins = board.filter(({ id }) => id && id === save.id);
  if (twins.some((twin) => continues(game, twin, save))) return;
  const lastPlayed = Math.max(-1, ...board.map(({ at }) => at));
  const isNewer = save.at > lastPlayed;
  const [tally, number] = save.id?.split(" ") ?? [];
  const wasHere = Number(number) <= (featsOf(person, game.id).counts[`${tally} begun`] ?? 0);
  // A game that was here, and has been ended since, does not come back from an old file.
  if (wasHere && twins.length === 0 && !isNewer) return;

  const [shown] = board;
  const replaced = twins.filter((twin) => continues(game, save, twin));
  const idle = shown && !isUnderWay(shown) ? shown : undefined;
  const goesFirst = isNewer || replaced.some((twin) => twin === shown) || (idle && isUnderWay(save));
  if (goesFirst && idle) replaced.push(idle);
  const kept = draft.saves.filter((each) => !replaced.includes(each));
  draft.saves = goesFirst ? [save, ...kept] : isUnderWay(save) ? [...kept, save] : kept;
  if (!draft.saves.includes(save)) return;
  // The board's time never goes back, or the same file would seem newer the second time.
  save.at = Math.max(save.at, ...replaced.map(({ at }) => at));
  fillSeats(draft, save);
}

export function merge(draft: Device, person: Person, { person: other, saves }: Belongings): void {
  const ids = [other.id, ...(other.also ?? [])];
  person.also = union(
    person.also ?? [],
    ids.filter((id) => !personOf(draft, id)),
  );
  person.met = { ...other.met, ...person.met };
  person.settings = { ...other.settings, ...person.settings };
  for (const save of structuredClone(saves)) {
    relabel(save, (id) => (ids.includes(id) ? person.id : (personOf(draft, id)?.id ?? id)));
    const game = gameOf(save);
    if (game) mergeSave(draft, person, { ...save, owner: person.id }, game);
  }
  for (const game of Object.keys(other.games))
    person.games[game] = mergeFeats(featsIn(person, game), featsOf(other, game));
}

/** A guest turns out to be someone who is here already. */
export function join(draft: Device, guest: Person, person: Person): void {
  const belongings = belongingsOf(draft, guest);
  for (const save of draft.saves) {
    const staysHere = save.owner !== guest.id || save.key.endsWith(":practice");
    if (staysHere && !save.seats.includes(person.id)) relabel(save, (id) => (id === guest.id ? person.id : id));
  }
  if (draft.player === guest.id) draft.player = person.id;
  removePerson(draft, guest.id);
  merge(draft, person, belongings);
}
