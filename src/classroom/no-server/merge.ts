// Two copies of one class, as from a laptop at school and one at home. Opening a file twice is the same as once.
import { range } from "../../core/lists.ts";
import { message } from "../../core/message.ts";
import { fail, ok, type Result } from "../../core/result.ts";
import { betterOf } from "./intake.ts";
import {
  type Dated,
  isRestored,
  MAX_PIECES,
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
  const merged = { ...ours, changedAt: { ...ours.changedAt } };
  for (const field of PUPIL_FIELDS)
    if ((theirs.changedAt[field] ?? 0) > (ours.changedAt[field] ?? 0)) {
      Object.assign(merged, { [field]: theirs[field] });
      merged.changedAt[field] = theirs.changedAt[field];
    }
  return merged;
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
  const pairs = range(Math.max(ours.pupils.length, theirs.pupils.length)).map((id) =>
    [ours.pupils[id], theirs.pupils[id]].filter((each) => each !== undefined),
  );
  // Cards carry numbers, so two pupils who were given the same one cannot be told apart.
  if (pairs.some(([a, b = a]) => a?.addedAt !== b?.addedAt)) return fail("clash", message("class-file.same-number"));
  const pupils = pairs.map((both) => both.find(({ erased }) => erased) ?? both.reduce(mergePupil));
  const deleted = [...new Set([...ours.deleted, ...theirs.deleted])];
  const homework = new Map<string, OwnHomework>();
  for (const each of [...ours.homework, ...theirs.homework].filter(({ code }) => !deleted.includes(code))) {
    const known = homework.get(each.code);
    homework.set(each.code, known ? mergeHomework(known, each) : each);
  }
  if (homework.size > MAX_PIECES) return fail("class-spent", message("class.lessons", { max: MAX_PIECES }));
  const all = [...homework.values()].sort((a, b) => a.at - b.at);
  return ok(withoutErased({ ...latest(ours, theirs), pupils, homework: all, deleted: deleted.slice(-MAX_PIECES) }));
}
