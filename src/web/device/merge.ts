// Joins what a person did elsewhere to what they have here. Twice is the same as once.
import type { Game } from "../../games/game.ts";
import { makeMoves } from "../../games/notation.ts";
import { mergeProgress } from "../../learning/merge.ts";
import { strengthOf } from "../../people/bots.ts";
import { type Device, type Feats, type Person, personOf, type Save } from "./device.ts";
import { featsIn, featsOf } from "./feats.ts";
import { gameOf, isUnderWay } from "./games.ts";
import { isGuest } from "./guests.ts";
import { progressOf } from "./path.ts";
import { fillSeats, relabel, removePerson, rivalsOf } from "./people.ts";
import { isAt, readMoves } from "./saves.ts";

/** A person as they travel. */
export interface Belongings {
  readonly person: Omit<Person, "tally">;
  readonly saves: Save[];
}

const COPIES_NOTED = 30;

function noteCopies(person: Person, copies: Record<string, string>): void {
  const all = Object.entries(greatest(person.copied ?? {}, copies, ({ length }) => length));
  person.copied = Object.fromEntries(all.slice(-COPIES_NOTED));
}

/** Notes which games are in the copy, so that one that ends on either device does not live on at the other. */
export function takeCopy(draft: Device, person: Person): Belongings {
  const isWorthIt = (save: Save): boolean => !save.key.endsWith(":practice") && !!(save.moves || save.last);
  const saves = draft.saves.filter((save) => save.owner === person.id && isWorthIt(save));
  noteCopies(person, Object.fromEntries(saves.flatMap(({ id, moves }) => (id ? [[id, moves]] : []))));
  const names = rivalsOf(person).flatMap((id) => {
    const name = personOf(draft, id)?.name ?? person.met?.[id];
    return name ? [[id, name]] : [];
  });
  const { tally: _tally, saved: _saved, loaded: _loaded, borrowed: _borrowed, online: _online, ...rest } = person;
  return structuredClone({ person: { ...rest, met: Object.fromEntries(names) }, saves });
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
function continues(game: Game, later: string, earlier: string): boolean {
  const [steps = [], before = []] = [later, earlier].map((moves) => readMoves(game, moves)?.steps);
  return makeMoves(game, steps.slice(0, before.length)) === makeMoves(game, before);
}

/** Whether a device had this game, took it at least as far, and has begun another in its place. */
function hasEnded({ person, saves }: Belongings, save: Save): boolean {
  const [game, moves] = [gameOf(save), person.copied?.[save.id ?? ""]];
  return !!game && !!moves && !saves.some(({ id }) => id === save.id) && continues(game, moves, save.moves);
}

/** A guest keeps a friend's seat on a device where the friend is unknown, and gives it back where they are known. */
function giveBackSeats(draft: Device, save: Save): void {
  for (const [seat, id] of isUnderWay(save) ? save.seats.entries() : []) {
    const holder = personOf(draft, id);
    if (strengthOf(id) || id === save.owner || (holder && !isGuest(holder))) continue;
    const earlier = (save.sat[seat] ?? []).flatMap((each) => personOf(draft, each) ?? []);
    save.seats[seat] = earlier.findLast((each) => !isGuest(each) && !save.seats.includes(each.id))?.id ?? id;
  }
}

function mergeSave(draft: Device, save: Save, game: Game): void {
  const board = draft.saves.filter((each) => isAt(each, save));
  const twins = board.filter(({ id }) => id && id === save.id);
  if (twins.some((twin) => continues(game, twin.moves, save.moves))) return;
  const isNewer = save.at > Math.max(-1, ...board.map(({ at }) => at));
  const [shown] = board;
  const replaced = twins.filter((twin) => continues(game, save.moves, twin.moves));
  const idle = shown && !isUnderWay(shown) ? shown : undefined;
  const goesFirst = isNewer || replaced.some((twin) => twin === shown) || (idle && isUnderWay(save));
  if (goesFirst && idle) replaced.push(idle);
  const kept = draft.saves.filter((each) => !replaced.includes(each));
  draft.saves = goesFirst ? [save, ...kept] : isUnderWay(save) ? [...kept, save] : kept;
  if (!draft.saves.includes(save)) return;
  // The board's time never goes back, or the same file would seem newer the second time.
  save.at = Math.max(save.at, ...replaced.map(({ at }) => at));
  giveBackSeats(draft, save);
  fillSeats(draft, save);
}

export function merge(draft: Device, person: Person, belongings: Belongings): void {
  const { person: other, saves } = belongings;
  const ids = [other.id, ...(other.also ?? [])];
  person.also = union(
    person.also ?? [],
    ids.filter((id) => !personOf(draft, id)),
  );
  person.met = { ...other.met, ...person.met };
  person.settings = { ...other.settings, ...person.settings };
  const here = { person, saves: draft.saves.filter(({ owner }) => owner === person.id) };
  const over = here.saves.filter((save) => isUnderWay(save) && hasEnded(belongings, save));
  draft.saves = draft.saves.filter((save) => !over.includes(save));
  for (const save of structuredClone(saves).filter((each) => !hasEnded(here, each))) {
    relabel(save, (id) => (ids.includes(id) ? person.id : (personOf(draft, id)?.id ?? id)));
    const game = gameOf(save);
    if (game) mergeSave(draft, { ...save, owner: person.id }, game);
  }
  for (const save of draft.saves)
    if (save.owner && save.sat.flat().some((id) => ids.includes(id))) giveBackSeats(draft, save);
  noteCopies(person, other.copied ?? {});
  if (other.path) person.path = mergeProgress(progressOf(person), structuredClone(other.path));
  for (const game of Object.keys(other.games))
    person.games[game] = mergeFeats(featsIn(person, game), featsOf(other, game));
}

/** A guest turns out to be someone who is here already. */
export function join(draft: Device, guest: Person, person: Person): void {
  const belongings = takeCopy(draft, guest);
  for (const save of draft.saves) {
    const staysHere = save.owner !== guest.id || save.key.endsWith(":practice");
    if (staysHere && !save.seats.includes(person.id)) relabel(save, (id) => (id === guest.id ? person.id : id));
  }
  if (draft.player === guest.id) draft.player = person.id;
  removePerson(draft, guest.id);
  merge(draft, person, belongings);
}
