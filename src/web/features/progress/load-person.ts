import { ok, type Result } from "../../../core/result.ts";
import { type Device, newId, newPerson, type Person, personOf } from "../../device/device.ts";
import { isGuest, isSomebody } from "../../device/guests.ts";
import { type Belongings, merge } from "../../device/merge.ts";
import { checkRoom, freeGuestName, freeName } from "../../device/people.ts";

/** Who on this device has one of the file's ids. */
export function ownerOf(from: Device, { person }: Belongings): Person | undefined {
  return [person.id, ...(person.also ?? [])].map((id) => personOf(from, id)).find(Boolean);
}

/** Adds the file to the person `into`, who is somebody new if that is empty. */
export function loadPerson(draft: Device, file: Belongings, into = ownerOf(draft, file)?.id): Result<Person> {
  const emptySeat = draft.people.find((person) => !isSomebody(person) && person.name === file.person.name);
  const known = personOf(draft, into) ?? emptySeat;
  const needsName = !known || (isGuest(known) && !isGuest(file.person));
  const room = needsName ? checkRoom(draft) : ok(null);
  if (!room.ok) return room;
  const person = known ?? { ...newPerson(""), id: personOf(draft, file.person.id) ? newId() : file.person.id };
  // Someone with no name stays a guest, so that they are still asked for it.
  if (needsName) person.name = (isGuest(file.person) ? freeGuestName : freeName)(draft, file.person.name);
  if (!known) draft.people.push(person);
  merge(draft, person, file);
  return ok(person);
}
