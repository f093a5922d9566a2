// What each person has achieved on this device. As with levels, a person is their name.
import { signal } from "@preact/signals";
import type { Strength } from "../../people/bots.ts";
import { foldText } from "../../people/text.ts";
import { recall, recallText, remember } from "../ui/storage.ts";

export const MAX_PEOPLE = 200;

/** Whoever has not said who they are. It is the first seat's own name. */
export const UNNAMED = "Player 1";

interface Rivalry {
  name: string;
  won: number;
  lost: number;
  tied: number;
}

/** One person at one game. */
export interface Feats {
  beaten: Strength[];
  badges: string[];
  bests: Record<string, number>;
  rivals: Rivalry[];
  /** Games won since the last that was not. */
  run: number;
  /** The days whose puzzle was finished, and the answers of the last few days. */
  days: number[];
  answers: Record<number, string[]>;
  /** Has seen a round to its end. */
  taught: boolean;
}

export interface Person {
  name: string;
  games: Record<string, Partial<Feats>>;
}

/** How much of a saved game has been credited. */
export interface Account {
  /** The moves up to the end of the last round credited, and how many steps they are. */
  moves: string;
  count: number;
  /** By seat, all who have played it: "me", or a bot's strength. */
  seats: string[][];
  coached: boolean;
  /** The names at the end, and the badges that were new. */
  names?: string[];
  earned: [name: string, badge: string][];
}

/** One stored value, so that a result and the note that it was counted are never apart. */
export interface Progress {
  version: 1;
  /** Who is playing. Null until somebody has said. */
  player: string | null;
  people: Person[];
  accounts: Record<string, Account>;
}

function stored(): Progress | null {
  const value = recall("progress") as Progress | undefined;
  const isPerson = (person: Person | null): boolean => typeof person?.name === "string" && !!person.games;
  return value?.version === 1 && value.accounts && Array.isArray(value.people) && value.people.every(isPerson)
    ? value
    : null;
}

const read = (): Progress => stored() ?? { version: 1, player: null, people: [], accounts: {} };

export const progress = signal(read());

globalThis.addEventListener?.("storage", ({ key }) => {
  if (key === null || key.endsWith(":progress")) progress.value = read();
});

/** Changes what is stored now, which another tab may have written. What cannot be read is put aside. */
export function changeProgress(change: (draft: Progress) => void): void {
  const before = recallText("progress");
  if (before !== null && !stored()) remember("progress:damaged", before);
  const draft = read();
  const unchanged = JSON.stringify(draft);
  change(draft);
  if (JSON.stringify(draft) === unchanged) return;
  remember("progress", draft);
  progress.value = draft;
}

export function isSameName(one: string, other: string): boolean {
  return foldText(one) === foldText(other);
}

export function playerName(): string {
  return progress.value.player ?? UNNAMED;
}

export function personNamed({ people }: Progress, name: string): Person | undefined {
  return people.find((person) => isSameName(person.name, name));
}

export function featsOf(from: Progress, name: string, game: string): Feats {
  const none = { beaten: [], badges: [], bests: {}, rivals: [], run: 0, days: [], answers: {}, taught: false };
  return { ...none, ...personNamed(from, name)?.games[game] };
}

/** The person is added if they are new. Past the limit, they are not kept. */
export function personIn(draft: Progress, name: string): Person {
  const known = personNamed(draft, name);
  const person = known ?? { name, games: {} };
  if (!known && draft.people.length < MAX_PEOPLE) draft.people.push(person);
  return person;
}

/** Feats that can be written to. */
export function featsIn(draft: Progress, name: string, game: string): Feats {
  const feats = featsOf(draft, name, game);
  personIn(draft, name).games[game] = feats;
  return feats;
}

export function choosePlayer(name: string): void {
  changeProgress((draft) => {
    draft.player = personIn(draft, name).name;
  });
}
