// The people on this device, and all that is theirs. It is one stored value, so that a move, what it earned and the
// note that it was counted are never apart.
import { computed, signal } from "@preact/signals";
import { at } from "../../core/lists.ts";
import type { Progress } from "../../learning/progress.ts";
import type { Strength } from "../../people/bots.ts";
import { recall, recallText, remember, tabStorage } from "../ui/storage.ts";

/** One person at one game. */
export interface Feats {
  beaten: Strength[];
  badges: string[];
  bests: Record<string, number>;
  /** Each key is a `tally`, then what is counted: "level", or "won", "lost" or "tied" and a rival's id. */
  counts: Record<string, number>;
  /** Games won since the last that was not. */
  run: number;
  /** The days whose puzzle was finished on its day, and recent answers, by the day and any stage: "20819 coins". */
  days: number[];
  answers: Record<string, string[]>;
  /** Has seen a round to its end. */
  taught: boolean;
}

export interface Person {
  id: string;
  /** A label, and never a key. "Player 2" is someone who has not given one. */
  name: string;
  /** Names this device's share of their counts, so that two devices' counts add up and neither is added twice. */
  tally: string;
  settings: Record<string, boolean>;
  games: Record<string, Partial<Feats>>;
  path?: Progress | undefined;
  /** The name was not typed here, but taken from their account online. */
  borrowed?: boolean;
  /** The account that they last had here, for when it signs in again. */
  online?: { id: string; name: string } | undefined;
  /** The id and name of each copy that was loaded as theirs, so that it is not asked about again. */
  loaded?: string[];
  /** Their other ids, where two people turned out to be one. */
  also?: string[];
  /** The names of rivals who are not on this device. */
  met?: Record<string, string>;
  /** By id, how far each game has gone that has been on another device too. It outlasts the game. */
  copied?: Record<string, string>;
  /** Their `worthOf` when they last saved a file, or turned the offer down. */
  saved?: number;
}

/** One game. A seat holds a person's id or a bot's. */
export interface Save {
  /** Which game, rules and kind: see `saveKey`. */
  key: string;
  /** Absent in "Play together", which is everybody's. */
  owner?: string | undefined;
  /** An owned game gets one at its first move, so that its copies can be told from other games. */
  id?: string | undefined;
  seats: string[];
  moves: string;
  /** The time of the last move at this board, or 0. */
  at: number;
  /** How many rounds' results have been moved on from. */
  seen: number;
  /** How many steps have been credited, and by seat all who made them. */
  credited: number;
  sat: string[][];
  coached: boolean;
  /** The badges that were new. */
  earned: [person: string, badge: string][];
  /** The last game that was finished here. */
  last?: { moves: string; seats: string[] } | undefined;
  /** In practice, the seats' labels in the game that is tried again. */
  names?: string[] | undefined;
}

export interface Device {
  /** Who was chosen last, and so plays in a new tab. */
  player: string;
  /** Whose session online is in the browser's first cookie. Everyone else has a cookie of their own. */
  first: string;
  people: Person[];
  /** Of several with one key and owner, the earliest in the list is on the board. */
  saves: Save[];
}

const KEY = "people";
const IN_THIS_TAB = "brink:player";

/** No secret, and short enough for a QR code. */
export function newId(): string {
  return Math.random().toString(36).slice(2, 12);
}

export function newPerson(name: string): Person {
  return { id: newId(), name, tally: newId(), settings: {}, games: {} };
}

const founder = newPerson("Player 1");
const EMPTY = JSON.stringify({ player: founder.id, first: founder.id, people: [founder], saves: [] } satisfies Device);

function stored(): Device | null {
  const value = (recall(KEY) ?? {}) as Partial<Device>;
  const { people, saves } = value;
  const isSound =
    people?.[0] && people.every?.((each) => each?.name && each.games) && saves?.every?.((each) => each?.sat);
  return isSound ? (value as Device) : null;
}

const read = (): Device => stored() ?? JSON.parse(EMPTY);

export const device = signal(read());

/** What has gone wrong with storage, for the page to say. */
export const trouble = signal<"unsaved" | "damaged" | null>(null);

/** What cannot be read is put aside, not overwritten. */
export function refreshDevice(): void {
  const [text, sound] = [recallText(KEY), stored()];
  if (text !== null && !sound) {
    remember(`${KEY}:damaged`, text);
    trouble.value = "damaged";
  }
  device.value = sound ?? JSON.parse(EMPTY);
}

globalThis.addEventListener?.("storage", ({ key }) => {
  if (key === null || key === `brink:${KEY}`) refreshDevice();
});

/** Changes what is stored now, which another tab may have written. */
export function changeDevice<Value>(change: (draft: Device) => Value): Value {
  const draft = read();
  const before = JSON.stringify(draft);
  const value = change(draft);
  const after = JSON.stringify(draft);
  if (after !== before) {
    if (!remember(KEY, draft)) trouble.value = "unsaved";
    else if (trouble.peek() === "unsaved") trouble.value = null;
  }
  if (after !== JSON.stringify(device.peek())) device.value = draft;
  return value;
}

export function personOf({ people }: Device, id: string | undefined): Person | undefined {
  return people.find((person) => person.id === id || person.also?.includes(id ?? ""));
}

const chosen = signal(tabStorage()?.getItem(IN_THIS_TAB) ?? undefined);

/** Whom this tab is for. A choice in another tab does not change that. */
export const player = computed(
  (): Person =>
    personOf(device.value, chosen.value) ?? personOf(device.value, device.value.player) ?? at(device.value.people, 0),
);

// The tab stays theirs, also after a reload.
player.subscribe(({ id }) => {
  chosen.value = id;
  try {
    tabStorage()?.setItem(IN_THIS_TAB, id);
  } catch {}
});

export function choosePlayer(id: string): void {
  changeDevice((draft) => {
    draft.player = id;
  });
  chosen.value = id;
}
