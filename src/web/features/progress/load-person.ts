import { range } from "../../../core/lists.ts";
import { ok, type Result } from "../../../core/result.ts";
import { type Device, newPerson, type Person, personOf } from "../../device/device.ts";
import { guestName, isGuest, isSomebody } from "../../device/guests.ts";
import { type Belongings, merge } from "../../device/merge.ts";
import { checkRoom, freeName, personCalled } from "../../device/people.ts";

/** Who on this device a file is certain to be. */
export function ownerOf(from: Device, { person }: Belongings): Person | undefined {
  return [person.id, ...(person.also ?? [])].map((id) => personOf(from, id)).find(Boolean);
}

/** Someone with no name stays a guest, so that they are still asked for it. The numbers past 3 are no seat's. */
function nameFor(draft: Device, { person }: Belongings): string {
  const guests = isGuest(person) ? [person.name, ...range(9).slice(3).map(guestName)] : [];
  return guests.find((name) => !personCalled(draft, name)) ?? freeName(draft, person.name);
}

/** Adds the file to its owner, or else to the person `into`, or else to somebody new. */
export function loadPerson(draft: Device, file: Belongings, into?: string): Result<Person> {
  const emptySeat = draft.people.find((person) => !isSomebody(person) && person.name === file.person.name);
  const known = ownerOf(draft, file) ?? personOf(draft, into) ?? emptySeat;
  const needsName = !known || (isGuest(known) && !isGuest(file.person));
  const room = needsName ? checkRoom(draft) : ok(null);
  if (!room.ok) return room;
  const person = known ?? { ...newPerson(""), id: file.person.id };
  if (needsName) person.name = nameFor(draft, file);
  if (!known) draft.people.push(person);
  merge(draft, person, file);
  return ok(person);
}
