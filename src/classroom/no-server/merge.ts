// Two copies of one class, as from a laptop at school and one at home. Opening a file twice is the same as once.
import { at } from "../../core/lists.ts";
import { message, named } from "../../core/message.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { MAX_JOINS } from "../roster.ts";
import { MAX_PUPILS } from "../state.ts";
import { betterOf } from "./intake.ts";
import {
  type Dated,
  isRestored,
  MAX_PIECES,
  numberOf,
  type OwnClass,
  type OwnHomework,
  type OwnPupil,
  PUPIL_FIELDS,
  withoutErased,
} from "./own-class.ts";

function latest<Item extends Dated>(ours: Item, theirs: Item): Item {
  return theirs.changedAt > ours.changedAt ? theirs : ours;
}

function mergePupil(ours: OwnPupil, theirs: OwnPupil): OwnPupil {
  if (ours.erased || theirs.erased) return ours.erased ? ours : { ...theirs, number: ours.number };
  const merged = { ...ours, changedAt: { ...ours.changedAt } };
  for (const field of PUPIL_FIELDS)
    if ((theirs.changedAt[field] ?? 0) > (ours.changedAt[field] ?? 0)) {
      Object.assign(merged, { [field]: theirs[field] });
      merged.changedAt[field] = theirs.changedAt[field];
    }
  return merged;
}

/** Ours keep their places, and their newcomers follow. `ids` has the place that each of theirs now has. */
function mergeRosters(ours: readonly OwnPupil[], theirs: readonly OwnPupil[]): { pupils: OwnPupil[]; ids: number[] } {
  const pupils = [...ours];
  const ids = theirs.map((pupil, place) => {
    const number = numberOf(pupil, place);
    const id = ours.findIndex((each, own) => numberOf(each, own) === number && each.addedAt === pupil.addedAt);
    if (id < 0) return pupils.push(place === pupils.length ? pupil : { ...pupil, number }) - 1;
    pupils[id] = mergePupil(at(ours, id), pupil);
    return id;
  });
  return { pupils, ids };
}

function withIds(homework: OwnHomework, ids: readonly number[]): OwnHomework {
  const handIns = Object.entries(homework.handIns).map(([place, received]) => [ids[Number(place)], received]);
  const pupils = homework.pupils?.flatMap((place) => ids[place] ?? []);
  return { ...homework, pupils, handIns: Object.fromEntries(handIns) };
}

function mergeHomework(ours: OwnHomework, theirs: OwnHomework): OwnHomework {
  // Only its deadline can change once it is set.
  const { dueAt, dueDay, zone, changedAt } = latest(ours, theirs);
  const set = (Number(isRestored(ours)) - Number(isRestored(theirs)) || ours.at - theirs.at) > 0 ? theirs : ours;
  const handIns = { ...ours.handIns };
  for (const [pupil, received] of Object.entries(theirs.handIns)) {
    const known = handIns[pupil];
    handIns[pupil] = known ? betterOf(set, known, received).kept : received;
  }
  return { ...set, dueAt, dueDay, zone, changedAt, handIns };
}

export function mergeClasses(ours: OwnClass, theirs: OwnClass): Result<OwnClass> {
  if (ours.createdAt !== theirs.createdAt) return fail("clash", message("class-file.same-code"));
  const { pupils, ids } = mergeRosters(ours.pupils, theirs.pupils);
  if (pupils.length > MAX_JOINS) return fail("class-full", message("class.full", { max: MAX_PUPILS }));
  const twin = pupils.find(({ card }, id) => card && pupils.some((other, later) => later > id && other.card === card));
  if (twin) return fail("clash", message("class-file.same-card", { name: named(twin.label ?? "") }));
  const deleted = [...new Set([...ours.deleted, ...theirs.deleted])];
  const homework = new Map<string, OwnHomework>();
  for (const each of [...ours.homework, ...theirs.homework.map((each) => withIds(each, ids))].filter(
    ({ code }) => !deleted.includes(code),
  )) {
    const known = homework.get(each.code);
    homework.set(each.code, known ? mergeHomework(known, each) : each);
  }
  if (homework.size > MAX_PIECES) return fail("class-spent", message("class.lessons", { max: MAX_PIECES }));
  const all = [...homework.values()].sort((a, b) => a.at - b.at);
  return ok(withoutErased({ ...latest(ours, theirs), pupils, homework: all, deleted: deleted.slice(-MAX_PIECES) }));
}

/** What one copy still has, and the other has deleted or erased. */
export function leftOut(ours: OwnClass, theirs: OwnClass): { homework: OwnHomework[]; pupils: OwnPupil[] } {
  const { pupils, ids } = mergeRosters(ours.pupils, theirs.pupils);
  const deleted = [...ours.deleted, ...theirs.deleted];
  return {
    homework: [...ours.homework, ...theirs.homework].filter(({ code }) => deleted.includes(code)),
    pupils: [
      ...ours.pupils.filter(({ erased }, id) => !erased && at(pupils, id).erased),
      ...theirs.pupils.filter(({ erased }, place) => !erased && at(pupils, at(ids, place)).erased),
    ],
  };
}
