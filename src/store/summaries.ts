// Each pupil's marks so far, saved so that a report need not mark the whole term again.
import { sql } from "kysely";
import type { Summary } from "../term/report.ts";
import { lockClass, updateClass } from "./classes.ts";
import type { Db } from "./schema.ts";

/** The revision of homework that is still being done. No summary reaches it. */
export const IN_HAND = 2 ** 31 - 1;

/** Work of one lesson that its pupils' summaries leave out. */
interface Unmarked {
  readonly lesson: string;
  readonly pupils: readonly number[];
  readonly inHand: boolean;
}

/** A class's stored work, at one instant. */
export interface Summaries {
  readonly revision: number;
  /** By pupil, as JSON. */
  readonly saved: ReadonlyMap<number, string>;
  readonly unmarked: readonly Unmarked[];
}

/** What summaries that have been brought up to a revision hold. */
export interface Marked {
  readonly revision: number;
  /** By pupil, how many pieces of work they had up to it. */
  readonly counts: ReadonlyMap<number, number>;
  readonly summaries: ReadonlyMap<number, Summary>;
}

export async function nextRevision(transaction: Db, classId: string): Promise<number> {
  const next = transaction.updateTable("classes").set((row) => ({ revision: row("revision", "+", 1) }));
  return (await next.where("id", "=", classId).returning("revision").executeTakeFirstOrThrow()).revision;
}

/** For work that is being changed or deleted. Nothing can be taken out of a summary, so each that holds any goes. */
export async function dropSummaries(
  transaction: Db,
  classId: string,
  work: readonly { readonly pupil: number; readonly revision: number }[],
): Promise<void> {
  const settled = work.filter(({ revision }) => revision !== IN_HAND);
  if (settled.length === 0) return;
  const ofClass = transaction.selectFrom("class_summaries").where("class_id", "=", classId);
  const saved = await ofClass.select(["pupil", "revision"]).execute();
  const reached = new Map(saved.map(({ pupil, revision }) => [pupil, revision]));
  const stale = settled.filter(({ pupil, revision }) => revision <= (reached.get(pupil) ?? -1));
  const pupils = [...new Set(stale.map(({ pupil }) => pupil))];
  if (pupils.length > 0)
    await transaction
      .deleteFrom("class_summaries")
      .where("class_id", "=", classId)
      .where("pupil", "in", pupils)
      .execute();
  await nextRevision(transaction, classId);
}

/** Within a snapshot. Summaries that other code made count for nothing. */
export async function readSummaries(db: Db, classId: string, marking: string): Promise<Summaries> {
  const row = await db.selectFrom("classes").select("revision").where("id", "=", classId).executeTakeFirst();
  const all = db.selectFrom("class_summaries").select(["pupil", "data"]).where("class_id", "=", classId);
  const saved = await all.where("marking", "=", marking).execute();
  const { rows } = await sql<{ lesson: string; pupils: string; in_hand: number }>`
    select lesson_id as lesson, string_agg(cast(work.pupil as text), ',') as pupils,
      case when work.revision = ${sql.lit(IN_HAND)} then 1 else 0 end as in_hand
    from class_work as work left join class_summaries as summary
      on summary.class_id = work.class_id and summary.pupil = work.pupil and marking = ${marking}
    where work.class_id = ${classId} and work.revision > coalesce(summary.revision, -1)
    group by 1, 3 order by 1, 3`.execute(db);
  return {
    revision: row?.revision ?? 0,
    saved: new Map(saved.map(({ pupil, data }) => [pupil, data])),
    unmarked: rows.map(({ lesson, pupils, in_hand }) => ({
      lesson,
      pupils: pupils.split(",").map(Number),
      inHand: in_hand === 1,
    })),
  };
}

/** By pupil. Work that changes takes a later revision, so a count that holds means that none of it has changed or gone. */
export async function countWorkUpTo(db: Db, classId: string, revision: number): Promise<Map<number, number>> {
  const work = db.selectFrom("class_work").where("class_id", "=", classId).where("revision", "<=", revision);
  const counted = work.select(({ fn }) => ["pupil", fn.countAll<number>().as("count")]).groupBy("pupil");
  return new Map((await counted.execute()).map(({ pupil, count }) => [pupil, count]));
}

/** Classes with work that this marking has not been through. */
export async function classesToMark(db: Db, marking: string, now: number, limit: number): Promise<string[]> {
  const behind = db
    .selectFrom("classes")
    .select("id")
    .where("stored", ">", 0)
    .where("expires_at", ">", now)
    .where("marked", "!=", sql<string>`${`${marking} `} || cast(revision as text)`);
  return (await behind.orderBy("id", "desc").limit(limit).execute()).map(({ id }) => id);
}

/** Leaves out a pupil whose work changed or was erased while it was being marked. */
export async function saveSummaries(
  transaction: Db,
  classId: string,
  marking: string,
  { revision, counts, summaries }: Marked,
  now: number,
): Promise<void> {
  if (!(await lockClass(transaction, classId, now))) return;
  await updateClass(transaction, classId, { marked: `${marking} ${revision}` });
  const countsNow = await countWorkUpTo(transaction, classId, revision);
  const rows = [...summaries]
    .filter(([pupil]) => countsNow.get(pupil) === counts.get(pupil))
    .map(([pupil, summary]) => ({ class_id: classId, pupil, marking, revision, data: JSON.stringify(summary) }));
  if (rows.length === 0) return;
  await transaction
    .insertInto("class_summaries")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["class_id", "pupil"]).doUpdateSet(({ ref }) => ({
        marking: ref("excluded.marking"),
        revision: ref("excluded.revision"),
        data: ref("excluded.data"),
      })),
    )
    .execute();
}
