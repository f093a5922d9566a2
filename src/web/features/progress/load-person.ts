import { ok, type Result } from "../../../core/result.ts";
import { type Device, newId, newPerson, type Person, personOf } from "../../device/device.ts";
import { isGuest, isSomebody } from "../../device/guests.ts";
import { type Belongings, merge } from "../../device/merge.ts";
import { checkRoom, freeGuestName, freeName } from "../../device/people.ts";

const markOf = ({ person }: Belongings): string => `${person.id} ${person.name}`;

/** Who on this device has one of the file's ids. */
export function holderOf(from: Device, { person }: Belongings): Person | undefined {
  return [person.id, ...(person.also ?? [])].map((id) => personOf(from, id)).find(Boolean);
}

/** Whose the file is, if there is no need to ask. An id is not enough: two children may each have named one guest. */
export function ownerOf(from: Device, file: Belongings): Person | undefined {
  const holder = holderOf(from, file);
  const answered = from.people.find(({ loaded }) => loaded?.includes(markOf(file)));
  return answered ?? (holder?.name === file.person.name ? holder : undefined);
}

/** Adds the file to the person `into`, or else to somebody new. */
export function loadPerson(draft: Device, file: Belongings, into: string | undefined): Result<Person> {
  const emptySeat = draft.people.find((person) => !isSomebody(person) && person.name === file.person.name);
  const known = personOf(draft, into) ?? emptySeat;
  const needsName = !known || (isGuest(known) && !isGuest(file.person));
  const room = needsName ? checkRoom(draft) : ok(null);
  if (!room.ok) return room;
  const person = known ?? { ...newPerson(""), id: personOf(draft, file.person.id) ? newId() : file.person.id };
  // Someone with no name stays a guest, so that they are still asked for it.
  if (needsName) person.name = (isGuest(file.person) ? freeGuestName : freeName)(draft, file.person.name);
  if (!known) draft.people.push(person);
  person.loaded = [...new Set([...(person.loaded ?? []), markOf(file)])];
  merge(draft, person, file);
  return ok(person);
}
