// A class's earlier lessons and its homework, with each pupil's work.
import { sql } from "kysely";
import { type Finished, roundsDone } from "../classroom/homework.ts";
import { countUnanswered } from "../classroom/unanswered.ts";
import type { Deadline, LessonRecord, Work } from "../classroom/work.ts";
import { sum } from "../core/lists.ts";
import { newId } from "./ids.ts";
import type { Db } from "./schema.ts";
import { dropSummaries, IN_HAND, nextRevision } from "./summaries.ts";

export interface StoredLesson extends LessonRecord {
  readonly id: string;
}

/** What a row costs beside its text. */
const ROW_BYTES = 100;
const LENGTH = sql<number>`length(data)`.as("length");
const REMOVED = ["pupil", "revision", LENGTH] as const;

type Sized = readonly { readonly length: number }[];

/** Every change to a class's lessons and work goes through here, which keeps its `stored` true. */
async function countStored(transaction: Db, classId: string, added: Sized, removed: Sized): Promise<void> {
  const bytesOf = (rows: Sized): number => sum(rows.map(({ length }) => length + ROW_BYTES));
  await transaction
    .updateTable("classes")
    .set((row) => ({ stored: row("stored", "+", bytesOf(added) - bytesOf(removed)) }))
    .where("id", "=", classId)
    .execute();
}

/** Every change to work goes through here too, which leaves no summary with what has gone. */
async function noteWorkChanged(
  transaction: Db,
  classId: string,
  added: Sized,
  removed: readonly { pupil: number; revision: number; length: number }[],
): Promise<void> {
  await countStored(transaction, classId, added, removed);
  await dropSummaries(transaction, classId, removed);
}

/** Homework that was left unfinished will hardly change once it is due, so summaries may take it in. */
async function settleOverdue(transaction: Db, classId: string, now: number): Promise<void> {
  await transaction
    .updateTable("class_work")
    .set({ revision: await nextRevision(transaction, classId) })
    .where("class_id", "=", classId)
    .where("revision", "=", IN_HAND)
    .where(sql<number>`(select due_at from class_lessons where class_id = ${classId} and id = lesson_id)`, "<", now)
    .execute();
}

export async function addLesson(
  transaction: Db,
  classId: string,
  record: LessonRecord,
  id: string = newId(),
): Promise<StoredLesson> {
  const data = JSON.stringify(record);
  await transaction
    .insertInto("class_lessons")
    .values({ class_id: classId, id, data, due_at: record.dueAt ?? 0 })
    .execute();
  await countStored(transaction, classId, [data], []);
  await settleOverdue(transaction, classId, record.at);
  return { ...record, id };
}

/** A deadline only ever moves to one that is still to come, so nothing that has been done is late any more. */
export async function moveDeadline(
  transaction: Db,
  classId: string,
  { id, ...before }: StoredLesson,
  due: Deadline,
): Promise<void> {
  const earliestDueAt = Math.min(before.earliestDueAt ?? before.dueAt ?? due.dueAt, due.dueAt);
  const data = JSON.stringify({ ...before, ...due, earliestDueAt });
  const lesson = transaction.updateTable("class_lessons").set({ data, due_at: due.dueAt });
  await lesson.where("class_id", "=", classId).where("id", "=", id).execute();
  await countStored(transaction, classId, [data], [JSON.stringify(before)]);
  // All of it is saved again, since its marks may depend on the deadline.
  const all = [...(await readWork(transaction, classId, id))];
  const onTime = new Map(all.map(([pupil, { late: _, ...work }]) => [pupil, work]));
  await saveWork(transaction, classId, { ...before, id }, onTime);
}

function lessonOf({ id, data }: { id: string; data: string }): StoredLesson {
  return { ...JSON.parse(data), id };
}

export async function readLesson(db: Db, classId: string, id: string): Promise<StoredLesson | undefined> {
  const all = db.selectFrom("class_lessons").select(["id", "data"]).where("class_id", "=", classId);
  return (await all.where("id", "=", id).execute()).map(lessonOf)[0];
}

/** In the order of their ids. With `dueAfter`, it leaves out those that are known not to be due after that. */
export async function readLessons(
  db: Db,
  classId: string,
  limit: number,
  after = "",
  dueAfter?: number,
): Promise<StoredLesson[]> {
  let all = db.selectFrom("class_lessons").select(["id", "data"]).where("class_id", "=", classId);
  if (dueAfter !== undefined) all = all.where((eb) => eb("due_at", "is", null).or("due_at", ">", dueAfter));
  return (await all.where("id", ">", after).orderBy("id").limit(limit).execute()).map(lessonOf);
}

export async function countLessons(db: Db, classId: string): Promise<number> {
  const counted = db.selectFrom("class_lessons").select(({ fn }) => fn.countAll<number>().as("count"));
  return (await counted.where("class_id", "=", classId).executeTakeFirstOrThrow()).count;
}

export async function deleteLesson(transaction: Db, classId: string, id: string): Promise<void> {
  const lesson = transaction.deleteFrom("class_lessons").where("class_id", "=", classId).where("id", "=", id);
  const work = transaction.deleteFrom("class_work").where("class_id", "=", classId).where("lesson_id", "=", id);
  await countStored(transaction, classId, [], await lesson.returning(LENGTH).execute());
  await noteWorkChanged(transaction, classId, [], await work.returning(REMOVED).execute());
}

export async function saveWork(
  transaction: Db,
  classId: string,
  lesson: StoredLesson,
  works: ReadonlyMap<number, Work>,
): Promise<void> {
  if (works.size === 0) return;
  const isInHand = (work: Work): boolean =>
    lesson.dueAt !== undefined && roundsDone(lesson, work) < lesson.rounds.length;
  const revision = [...works.values()].every(isInHand) ? IN_HAND : await nextRevision(transaction, classId);
  const rows = [...works].map(([pupil, work]) => ({
    class_id: classId,
    lesson_id: lesson.id,
    pupil,
    done: roundsDone(lesson, work),
    unanswered: countUnanswered(lesson, work),
    late: Number(work.late === true),
    revision: isInHand(work) ? IN_HAND : revision,
    data: JSON.stringify(work),
  }));
  const replaced = await transaction
    .selectFrom("class_work")
    .select(REMOVED)
    .where("class_id", "=", classId)
    .where("lesson_id", "=", lesson.id)
    .where("pupil", "in", [...works.keys()])
    .execute();
  await noteWorkChanged(
    transaction,
    classId,
    rows.map(({ data }) => data),
    replaced,
  );
  await transaction
    .insertInto("class_work")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["class_id", "lesson_id", "pupil"]).doUpdateSet(({ ref }) => ({
        done: ref("excluded.done"),
        unanswered: ref("excluded.unanswered"),
        late: ref("excluded.late"),
        revision: ref("excluded.revision"),
        data: ref("excluded.data"),
      })),
    )
    .execute();
}

/** By pupil. With `pupils`, theirs alone. */
export async function readWork(
  db: Db,
  classId: string,
  lessonId: string,
  pupils?: number | readonly number[],
): Promise<Map<number, Work>> {
  const all = db
    .selectFrom("class_work")
    .select(["pupil", "data"])
    .where("class_id", "=", classId)
    .where("lesson_id", "=", lessonId);
  const rows = await (pupils === undefined ? all : all.where("pupil", "in", [pupils].flat())).execute();
  return new Map(rows.map((row) => [row.pupil, JSON.parse(row.data)]));
}

/** The same without homework that has only been opened. */
export async function readStartedWork(...which: Parameters<typeof readWork>): Promise<Map<number, Work>> {
  return new Map([...(await readWork(...which))].filter(([, { choices, sums }]) => choices.length + sums.length > 0));
}

/** By homework, who has taken its every step. With `pupil`, theirs alone. */
export async function readFinished(
  db: Db,
  classId: string,
  homework: readonly StoredLesson[],
  pupil?: number,
): Promise<Map<string, Finished[]>> {
  const finished = new Map<string, Finished[]>(homework.map(({ id }) => [id, []]));
  if (homework.length === 0) return finished;
  const byId = new Map(homework.map((lesson) => [lesson.id, lesson]));
  const all = db
    .selectFrom("class_work")
    .select(["lesson_id", "pupil", "done", "unanswered", "late"])
    .select((row) => row.case().when("unanswered", "is", null).then(row.ref("data")).end().as("uncounted"))
    .where("class_id", "=", classId)
    .where("lesson_id", "in", [...byId.keys()]);
  const rows = await (pupil === undefined ? all : all.where("pupil", "=", pupil)).execute();
  for (const row of rows) {
    const lesson = byId.get(row.lesson_id);
    if (lesson?.rounds.length !== row.done) continue;
    const unanswered = row.unanswered ?? countUnanswered(lesson, JSON.parse(row.uncounted ?? ""));
    finished.get(lesson.id)?.push({ pupil: row.pupil, unanswered, late: row.late === 1 });
  }
  return finished;
}

export async function eraseWork(transaction: Db, classId: string, pupil: number): Promise<void> {
  const work = transaction.deleteFrom("class_work").where("class_id", "=", classId).where("pupil", "=", pupil);
  await noteWorkChanged(transaction, classId, [], await work.returning(REMOVED).execute());
}
