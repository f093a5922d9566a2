// Until now a person was a name, and their progress, levels, games and settings each lay under a key of its own.
import { type Loose, listIn, objectIn, type Stored, totalsIn } from "./stored.ts";

const SAVE = /^game:(target-100|darkhound-jack)(:[\d.,/-]+)?(:computer|:practice)?(:\d+)?$/;
const REPLACED = /^(levels(:2|:earned)?|preferences|game:.*:(last|seats|place))$/;
const FIRST_SEATS: Record<string, string> = { "target-100": "me,beginner", "darkhound-jack": "me,sensible,sensible" };
const BOTS = new Map([
  ["Pip", "beginner"],
  ["Sage", "sensible"],
  ["Oracle", "perfect"],
]);

interface Person {
  readonly id: string;
  readonly name: string;
  readonly tally: string;
  readonly settings: Loose;
  readonly games: Record<string, Loose & { counts: Record<string, number> }>;
  readonly met: Record<string, string>;
}

const isName = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";
const countIn = (value: unknown): number => (Number.isInteger(value) ? Math.max(0, value as number) : 0);
const guestName = (seat: number): string => `Player ${seat + 1}`;
const botOf = (strength: unknown): string | undefined =>
  [...BOTS.values()].some((each) => each === strength) ? `bot-${strength}` : undefined;
const botCalled = (name: unknown): string | undefined =>
  botOf(BOTS.get(/^(\w+)( \d)? \(bot\)$/.exec(`${name}`)?.[1] ?? ""));

/** One person for each name. */
class People {
  readonly #byName = new Map<string, Person>();
  readonly #storage: Stored;

  constructor(storage: Stored) {
    this.#storage = storage;
  }

  get all(): Person[] {
    return [...this.#byName.values()];
  }

  find(name: unknown): Person | undefined {
    return isName(name) ? this.#byName.get(this.#storage.fold(name)) : undefined;
  }

  called(name: string): Person {
    const { fold, newId, recall } = this.#storage;
    const settings = Object.fromEntries(
      Object.entries(objectIn(recall("preferences"))).filter(([, on]) => on === true),
    );
    // Levels were stored under names in lower case.
    const label = [0, 1, 2].map(guestName).find((guest) => fold(guest) === fold(name)) ?? name;
    const person = this.find(name) ?? { id: newId(), name: label, tally: newId(), settings, games: {}, met: {} };
    this.#byName.set(fold(name), person);
    return person;
  }
}

function count(person: Person, game: string, what: string, more: number): void {
  person.games[game] ??= { counts: {} };
  const [{ counts }, key] = [person.games[game], `${person.tally} ${what}`];
  if (more > 0) counts[key] = (counts[key] ?? 0) + more;
}

/** A rival who has been removed gets an id that nobody has, and keeps their name. */
function addFeats(people: People, person: Person, games: Loose, gone: (name: string) => string): void {
  for (const game of Object.keys(FIRST_SEATS).filter((id) => games[id])) {
    const { rivals, beaten, badges, bests, run, days, answers, taught } = objectIn(games[game]);
    person.games[game] = {
      beaten: listIn(beaten),
      badges: listIn(badges),
      bests: objectIn(bests),
      run: countIn(run),
      days: listIn(days),
      answers: objectIn(answers),
      taught: taught === true,
      counts: {},
    };
    for (const { name, ...results } of listIn(rivals).map(objectIn)) {
      if (!isName(name)) continue;
      const known = botCalled(name) ?? people.find(name)?.id;
      const rival = known ?? gone(name);
      if (!known) person.met[rival] = name;
      for (const outcome of ["won", "lost", "tied"])
        count(person, game, `${outcome} ${rival}`, countIn(results[outcome]));
    }
  }
}

/** How far a game had been credited, if the note of that is about this game. */
function accountOf({ recall }: Stored, key: string, moves: string): Loose & { count: number } {
  const isSoFar = (start: unknown): start is string => start === "" || `${moves} `.startsWith(`${start} `);
  const kept = objectIn(objectIn(objectIn(recall("progress")).accounts)[key]);
  const account = isSoFar(kept.moves) ? kept : {};
  // A turn of Darkhound Jack is one step.
  const levels = listIn(objectIn(objectIn(recall("levels:2")).counted)[key]).filter(isSoFar);
  return { ...account, count: Math.max(countIn(account.count), ...levels.map((start) => start.split(" ").length)) };
}

function saveOf(storage: Stored, people: People, oldKey: string, player: () => Person): Loose & { seats: string[] } {
  const { recall, recallText } = storage;
  const [, game = "", rules = "", kind = ""] = SAVE.exec(oldKey) ?? [];
  const old = objectIn(recall(oldKey));
  // What cannot be read is carried over as it is, for the board to put aside.
  const moves = old.version === 1 && typeof old.moves === "string" ? old.moves : `${recallText(oldKey)}`;
  const account = accountOf(storage, oldKey, moves);
  const had = (seat: number): unknown[] => listIn(listIn(account.seats)[seat]);
  const usual = `${FIRST_SEATS[game]}`.split(",");
  const asked = isName(recall(`${oldKey}:seats`)) ? `${recall(`${oldKey}:seats`)}`.split(",") : usual;
  // The bots of a shared game were only in its link, so a seat is a bot's if nobody else has had it.
  const bots = usual.map((_, seat) => botOf(kind ? asked[seat] : had(seat).length === 1 && had(seat)[0]));
  const names = usual.map((_, seat) => [listIn(old.names)[seat]].find(isName) ?? guestName(seat));
  const own = bots.indexOf(undefined);

  const seats: string[] = [];
  for (const [seat, name] of names.entries()) {
    // Before anyone was chosen, a device's game against the computer was the first guest's, in whichever seat.
    const isFirstGuest = kind && seat === own && name === guestName(seat) && !objectIn(recall("progress")).player;
    const label =
      kind === ":practice" ? (seat === own ? player().name : guestName(seat)) : isFirstGuest ? guestName(0) : name;
    // The first release let two seats have one name.
    const isTaken = seats.includes(people.find(label)?.id ?? "");
    seats.push(bots[seat] ?? people.called(isTaken ? `${label} (${seat + 1})` : label).id);
  }

  const finisher = (seat: number): string | undefined => people.find(listIn(account.names)[seat])?.id;
  const last = objectIn(recall(`${oldKey}:last`));
  const lastSeats = usual
    .map((_, seat) => listIn(last.names)[seat])
    .map((name) => botCalled(name) ?? people.find(name)?.id ?? "");
  return {
    key: `game:${game}${rules}${kind}`,
    owner: kind ? (seats[own] ?? player().id) : undefined,
    seats,
    moves,
    at: 0,
    seen: countIn(old.seen),
    credited: account.count,
    sat: seats.map((id, seat) => had(seat).map((who) => botOf(who) ?? finisher(seat) ?? id)),
    coached: account.coached === true,
    earned: listIn(account.earned)
      .map(listIn)
      .flatMap(([name, badge]) => (people.find(name) && isName(badge) ? [[people.find(name)?.id, badge]] : [])),
    last: typeof last.moves === "string" ? { moves: last.moves, seats: lastSeats } : undefined,
    names: kind === ":practice" ? names : undefined,
  };
}

function deviceOf(storage: Stored, keys: readonly string[], progress: Loose): Loose {
  const { recall, newId, fold } = storage;
  const people = new People(storage);
  const listed = listIn(progress.people).map(objectIn);
  for (const { name } of listed) if (isName(name)) people.called(name);

  let chosen = isName(progress.player) ? people.called(progress.player) : undefined;
  const player = (): Person => chosen ?? people.called(guestName(0));
  // Of two games with one name in them, the one that was played last is on the board.
  const wasOnBoard = (key: string): number => Number(recall(`${key.replace(/:\d+$/, "")}:place`) === key);
  const [practice, played] = [true, false].map((wanted) => keys.filter((key) => key.endsWith(":practice") === wanted));
  const saves = (played ?? [])
    .sort((a, b) => wasOnBoard(b) - wasOnBoard(a))
    .map((key) => saveOf(storage, people, key, player));
  chosen ??= people.all.find(({ id, name }) => name !== guestName(0) && saves.some(({ owner }) => owner === id));
  saves.push(...(practice ?? []).map((key) => saveOf(storage, people, key, player)));

  const levels = totalsIn(objectIn(recall("levels:2")).totals).filter(([name, level]) => isName(name) && level > 0);
  for (const [name] of levels) people.called(name);
  const goneIds = new Map<string, string>();
  const gone = (name: string): string =>
    goneIds.get(fold(name)) ?? `${goneIds.set(fold(name), newId()).get(fold(name))}`;
  for (const { name, games } of listed) if (isName(name)) addFeats(people, people.called(name), objectIn(games), gone);
  for (const [name, level] of levels) count(people.called(name), "darkhound-jack", "level", level);

  const first = people.find(objectIn(recall("me")).name) ?? player();
  return { player: player().id, first: first.id, people: people.all, saves };
}

/** The old keys go once the new one is stored, so that removing a person leaves nothing of them behind. */
export function givePeopleIds(storage: Stored): boolean {
  const { keys, recall, remember, forget } = storage;
  const saves = keys()
    .filter((key) => SAVE.test(key))
    .sort();
  const progress = objectIn(recall("progress"));
  const device = deviceOf(storage, saves, progress);
  // Asked last, since another tab may have finished meanwhile.
  if (recall("people") === undefined && !remember("people", device)) return false;
  const unreadable = !Array.isArray(progress.people);
  for (const key of keys())
    if (SAVE.test(key) || REPLACED.test(key) || (key === "progress" && !unreadable)) forget(key);
  return true;
}
