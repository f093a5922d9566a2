import { ok, type Result } from "../../../core/result.ts";
import { type Device, newPerson, type Person, personOf } from "../../device/device.ts";
import { isGuest } from "../../device/guests.ts";
import { type Belongings, merge } from "../../device/merge.ts";
import { checkRoom, freeName } from "../../device/people.ts";

/** Who on this device a file is certain to be. */
export function ownerOf(from: Device, { person }: Belongings): Person | undefined {
  return [person.id, ...(person.also ?? [])].map((id) => personOf(from, id)).find(Boolean);
}

/** Adds the file to its owner, or else to the person `into`, or else to somebody new. */
export function loadPerson(draft: Device, file: Belongings, into?: string): Result<Person> {
  const known = ownerOf(draft, file) ?? personOf(draft, into);
  const needsName = !known || (isGuest(known) && !isGuest(file.person));
  const room = needsName ? checkRoom(draft) : ok(null);
  if (!room.ok) return room;
  const person = known ?? { ...newPerson(""), id: file.person.id };
  if (needsName) person.name = freeName(draft, file.person.name);
  if (!known) draft.people.push(person);
  merge(draft, person, file);
  return ok(person);
}
