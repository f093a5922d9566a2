// Whoever plays without giving a name is a person too, and keeps what they earned when they give one.
import { type Device, newPerson, type Person } from "./device.ts";

/** As it is stored and as links have it, in every language. */
export function guestName(seat: number): string {
  return `Player ${seat + 1}`;
}

export function isGuest({ name }: Pick<Person, "name">): boolean {
  return /^Player \d$/.test(name);
}

/** The id of a guest for this seat who has no other at the table. */
export function guestFor(draft: Device, seats: readonly string[], seat: number, tried = 0): string {
  const name = guestName((seat + tried) % seats.length);
  const guest = draft.people.find((person) => person.name === name) ?? newPerson(name);
  if (seats.includes(guest.id)) return guestFor(draft, seats, seat, tried + 1);
  if (!draft.people.includes(guest)) draft.people.push(guest);
  return guest.id;
}

/** Has a name, or has played. A guest who only fills a seat is offered to nobody. */
export function isSomebody(person: Person): boolean {
  return !isGuest(person) || Object.keys(person.games).length > 0;
}
