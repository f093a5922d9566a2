// What several routes need of a class's lessons, past and current.
import type { FastifyRequest } from "fastify";
import type { ClassFacts } from "../../../api/term.ts";
import { pairWorkIn } from "../../../classroom/pairs.ts";
import { hasBegun, type Pupil } from "../../../classroom/state.ts";
import { type LessonWork, workIn } from "../../../classroom/work.ts";
import { dayEndedAt } from "../../../core/calendar.ts";
import { message } from "../../../core/message.ts";
import { nicknameInWords } from "../../../people/nicknames.ts";
import { isoTime } from "../../../records/make.ts";
import { countLessons, readLesson, readLessons, readStartedWork, type StoredLesson } from "../../../store/lessons.ts";
import type { ClassRow, Db } from "../../../store/schema.ts";
import type { LanguageName } from "../../../words/languages.ts";
import { Problem } from "../../base/problems.ts";
import { speakerOf } from "../../base/speakers.ts";
import type { Services } from "../../services.ts";
import type { LiveClass, Turn } from "../../streams/live-class.ts";

const MAX_LESSONS = 1000;
const LESSONS_PER_READ = 50;

export function classFacts(row: ClassRow): ClassFacts {
  const { id, code, name, rules, size, created_at, expires_at, last_day, zone } = row;
  return {
    id,
    code,
    name,
    rules: JSON.parse(rules),
    size,
    createdAt: isoTime(created_at),
    expiresAt: isoTime(expires_at),
    lastDay: last_day ?? dayEndedAt(expires_at),
    zone,
  };
}

/** Asked as a lesson begins and not as it ends, so that one in hand can always be kept. */
export async function checkRoomForLesson({ transaction, row, checkRoom }: Turn): Promise<void> {
  checkRoom("beginning");
  if ((await countLessons(transaction, row.id)) >= MAX_LESSONS)
    throw new Problem(409, "class-spent", message("class.lessons", { max: MAX_LESSONS }));
}

export async function findLesson(
  db: Db,
  classId: string,
  id: string,
  wanted: "live" | "homework",
): Promise<StoredLesson> {
  const lesson = await readLesson(db, classId, id);
  if (lesson && (lesson.dueAt === undefined) === (wanted === "live")) return lesson;
  throw new Problem(404, "not-found", message("homework.gone"));
}

/**
 * What `visit` makes of each page of a class's lessons, or with `dueAfter` of its homework. Pages after the first wait
 * their turn with downloads.
 */
export async function mapLessons<Value>(
  { store, downloads }: Services,
  request: FastifyRequest & { readonly caller: { readonly live: LiveClass } },
  visit: (lessons: StoredLesson[]) => Value[] | Promise<Value[]>,
  dueAfter?: number,
): Promise<Value[]> {
  const values: Value[] = [];
  let after: string | undefined;
  async function readPage(): Promise<void> {
    const page = await readLessons(store.db, request.caller.live.row.id, LESSONS_PER_READ, after, dueAfter);
    values.push(...(await visit(page)));
    after = page[LESSONS_PER_READ - 1]?.id;
  }
  await readPage();
  while (after) await downloads.inTurn(request, readPage);
  return values;
}

/** A reader for each lesson, oldest first, so that a long term is never read in one go. With `pupil`, theirs alone. */
export async function termOf(
  services: Services,
  request: Parameters<typeof mapLessons>[1],
  pupil?: number,
): Promise<(() => Promise<LessonWork>)[]> {
  const [{ db }, { row, state }] = [services.store, request.caller.live];
  const stored = await mapLessons(services, request, (lessons) => lessons);
  const all = stored.map((record) => ({
    at: record.at,
    read: async (): Promise<LessonWork> => ({ record, works: await readStartedWork(db, row.id, record.id, pupil) }),
  }));
  // The current lesson may have ended, and been stored, since `state` was read.
  if (hasBegun(state) && !stored.some(({ number }) => number === state.number))
    all.push({ at: state.startedAt, read: async () => workIn(state) });
  const paired = pairWorkIn(state);
  if (paired && !stored.some(({ kind, at }) => kind === "pairs" && at === paired.record.at))
    all.push({ at: paired.record.at, read: async () => paired });
  return all.sort((a, b) => a.at - b.at).map(({ read }) => read);
}

/** For a download, with the generated names as the teacher's pages show them. */
export function namedIn(language: LanguageName | undefined, pupils: readonly Pupil[]): Pupil[] {
  return pupils.map((pupil) => ({ ...pupil, name: speakerOf(language).text(nicknameInWords(pupil.name)) }));
}
