import { range } from "../../core/lists.ts";
import type { Game, Position } from "../../games/game.ts";
import { type ParsedMoves, parseMoves } from "../../games/notation.ts";
import { botId, STRENGTHS, type Strength, strengthOf } from "../../people/bots.ts";
import { type Device, personOf, type Save } from "./device.ts";
import { guestFor } from "./guests.ts";

/** By seat. Undefined is a person. */
export type Bots = readonly (Strength | undefined)[];

/** A game against the computer, or one tried again from a review, leaves the game between people as it is. */
export function saveKey({ id, choice }: Game, kind: "computer" | "practice" | "projector" | null): string {
  return ["game", id, choice.rules && Object.values(choice.rules).join("/"), kind].filter(Boolean).join(":");
}

/** Which board a game is at. */
export type Place = Pick<Save, "key" | "owner">;

export function isAt(save: Save, { key, owner }: Place): boolean {
  return save.key === key && save.owner === owner;
}

export function saveAt({ saves }: Device, place: Place): Save | undefined {
  return saves.find((save) => isAt(save, place));
}

/** Null if the moves cannot be read. */
export function readMoves(game: Game, moves = ""): ParsedMoves<Position> | null {
  const read = parseMoves(game, moves);
  return read.ok ? read.value : null;
}

export function botsAt({ seats }: Pick<Save, "seats">): Bots {
  return seats.map(strengthOf);
}

/** A beginner where children play, and a fair fight where they do not. */
export function firstBots(
  game: Game,
  mine = 0,
  strength: Strength = game.audience === "children" ? "beginner" : "sensible",
): Bots {
  return range(game.seats).map((seat) => (seat === mine ? undefined : strength));
}

/** The weakest bot at the table is the one that a win is over. */
export function weakest(bots: Bots): Strength | undefined {
  return STRENGTHS.find((strength) => bots.includes(strength));
}

/** The table that a person's win over bots alone leads to, if there is a stronger one. */
export function nextBots(bots: Bots, { winners }: Position): Bots | null {
  const [beaten, winner] = [weakest(bots), winners.length === 1 ? winners[0] : undefined];
  const won = beaten && bots.every((bot, seat) => !bot === (seat === winner));
  const next = won && STRENGTHS[STRENGTHS.indexOf(beaten) + 1];
  return next ? bots.map((bot) => bot && next) : null;
}

/** A seat for a person goes to the game's owner, else to who had it in this game, else to `player` or a guest. */
export function seatBots(draft: Device, save: Save, bots: Bots, player: string): void {
  const idOf = (id: string | undefined): string => personOf(draft, id)?.id ?? "";
  const seats = bots.map((bot, seat) => (bot ? botId(bot) : idOf(save.seats[seat])));
  const first = bots.indexOf(undefined);
  if (save.owner && first !== -1 && !seats.includes(save.owner))
    seats[seats.includes("") ? seats.indexOf("") : first] = save.owner;
  for (const seat of range(seats.length))
    seats[seat] ||=
      [...(save.sat[seat] ?? []), player].map(idOf).find((id) => !seats.includes(id)) ?? guestFor(draft, seats, seat);
  save.seats = seats;
}

function unplayed(): Omit<Save, "key" | "seats" | "at"> {
  return { id: undefined, moves: "", seen: 0, credited: 0, sat: [], coached: false, earned: [] };
}

/** Puts a new game on the board, in front of any that is there. */
export function addSave(draft: Device, place: Place, bots: Bots, player: string): Save {
  const save = { ...place, ...unplayed(), seats: [], at: 0 };
  seatBots(draft, save, bots, player);
  draft.saves.unshift(save);
  return save;
}

export function isFinished(game: Game, { moves }: Save): boolean {
  return readMoves(game, moves)?.position.toMove === null;
}

export function restart(game: Game, save: Save): void {
  if (isFinished(game, save)) save.last = { moves: save.moves, seats: [...save.seats] };
  Object.assign(save, unplayed());
}
