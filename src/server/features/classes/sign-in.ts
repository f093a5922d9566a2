// How a pupil gets into a class.

import type { PupilSignIn } from "../../../api/classes.ts";
import { ROUTES } from "../../../api/routes.ts";
import { readCode, TYPED_CARD_LENGTH } from "../../../classroom/codes.ts";
import { isSumOwed } from "../../../classroom/homework.ts";
import type { Pupil } from "../../../classroom/state.ts";
import { isFor } from "../../../classroom/work.ts";
import { DAY_MS } from "../../../core/days.ts";
import { message, type Words } from "../../../core/message.ts";
import { isoTime } from "../../../records/make.ts";
import { findClass } from "../../../store/classes.ts";
import { countDown, countUp } from "../../../store/counters.ts";
import { hashToken, tokenFor } from "../../../store/ids.ts";
import { readFinished, readWork, type StoredLesson } from "../../../store/lessons.ts";
import { lessonFacts } from "../../../term/facts.ts";
import { Problem, tooMany } from "../../base/problems.ts";
import { addressOf } from "../../base/requests.ts";
import { rememberPupil } from "../../http/class-callers.ts";
import { refuseInsecurePage } from "../../http/credentials.ts";
import { type RequestTo, serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { mapLessons } from "./lessons.ts";

interface Throttle {
  readonly max: number;
  readonly stretch: number;
  readonly why: Words;
}

/** Wrong class codes from one address: more than a whole school mistypes. A class's link or QR code is not limited. */
const WRONG_CODES: Throttle = { max: 400, stretch: 60_000, why: message("too-many-codes") };
/** Wrong typed cards for one class, from any address. Scanning a card is not limited, so nobody can be locked out. */
const WRONG_CARDS: Throttle = { max: 100, stretch: 600_000, why: message("class.too-many-cards") };

/** Homework stays on a pupil's page for this long after it is due. */
const GRACE_MS = 14 * DAY_MS;

type Visit = RequestTo<typeof ROUTES.readDoor | typeof ROUTES.showCard>;
type Owed = Pick<PupilSignIn, "homework" | "lastSums">;

export function pupilSignInRoutes(app: App, services: Services): void {
  const { store, now, rateLimit } = services;

  /** Only wrong guesses count towards the limit. */
  async function guess<Value>(
    who: string,
    throttle: Throttle,
    find: () => Promise<Value | undefined>,
  ): Promise<Value | undefined> {
    const key = hashToken(who);
    if (rateLimit && (await countUp(store.db, key, now(), throttle.stretch)) > throttle.max)
      throw tooMany(throttle.why);
    const value = await find();
    if (value) await countDown(store.db, key);
    return value;
  }

  async function owedBy(request: Visit, pupil: number): Promise<Owed> {
    const { id } = request.caller.live.row;
    async function owedAmong(lessons: readonly StoredLesson[]): Promise<{ list: keyof Owed; lesson: StoredLesson }[]> {
      const open = lessons.filter((lesson) => (lesson.dueAt ?? 0) + GRACE_MS > now() && isFor(lesson, pupil));
      const finished = await readFinished(store.db, id, open, pupil);
      const found: Awaited<ReturnType<typeof owedAmong>> = [];
      for (const lesson of open) {
        const [own] = finished.get(lesson.id) ?? [];
        const work = own?.unanswered && (await readWork(store.db, id, lesson.id, pupil)).get(pupil);
        if (!own) found.push({ list: "homework", lesson });
        else if (work && isSumOwed(lesson, work)) found.push({ list: "lastSums", lesson });
      }
      return found;
    }
    const owed: Owed = { homework: [], lastSums: [] };
    for (const { list, lesson } of await mapLessons(services, request, owedAmong, now() - GRACE_MS))
      owed[list].push({ ...lessonFacts(lesson), id: lesson.id, dueAt: isoTime(lesson.dueAt ?? 0) });
    return owed;
  }

  async function signInOf(request: Visit, me: Pupil | undefined): Promise<PupilSignIn> {
    const { live, held } = request.caller;
    const { state } = live;
    const isIn = me !== undefined && !me.removed;
    return {
      ...state.switches,
      cards: state.pupils.some(({ card }) => card),
      me: me ? { ...me, hasCard: me.card !== undefined } : null,
      others: held.filter(({ id, removed }) => id !== me?.id && !removed),
      lesson: isIn ? live.views.pupil(me.id) : null,
      ...(isIn ? await owedBy(request, me.id) : { homework: [], lastSums: [] }),
    };
  }

  serve(app, ROUTES.findClass, {}, async (request) => {
    const code = readCode(request.body.code);
    const row = await guess(`code ${addressOf(request)}`, WRONG_CODES, () => findClass(store.db, "code", code, now()));
    if (!row) throw new Problem(404, "not-found", message("not-found.code"));
    return row;
  });

  serve(app, ROUTES.readDoor, {}, (request) => signInOf(request, request.caller.me));

  serve(app, ROUTES.joinClass, {}, async (request, reply) => {
    refuseInsecurePage(request, services);
    const { live, held } = request.caller;
    const { name, another, away, attempt } = request.body;
    const token = tokenFor(attempt, `pupil ${live.row.id}`);
    const key = hashToken(token);
    const pupil = await live.write(request.caller, async ({ state, act }) => {
      const again = state.pupils.find((each) => each.key === key);
      if (again && !again.removed) return again.id;
      if (again || (!another && held.some(({ removed }) => removed))) throw new Problem(403, "removed");
      if (!another && held.length > 0) throw new Problem(409, "already-joined");
      await act({ act: "join", key, name, away, beside: held.map(({ id }) => id) });
      return state.pupils.length;
    });
    rememberPupil(reply, services, live, pupil, token);
    return { id: live.row.id, token, pupil };
  });

  serve(app, ROUTES.showCard, {}, async (request, reply) => {
    const { live, held } = request.caller;
    const code = readCode(request.body.card);
    const { pupils } = live.state;
    const pupil =
      code.length === TYPED_CARD_LENGTH
        ? await guess(`card ${live.row.id}`, WRONG_CARDS, async () => pupils.find(({ card }) => card?.startsWith(code)))
        : pupils.find(({ card }) => card === code);
    if (!pupil?.card) throw new Problem(404, "no-such-card", message("class.no-card"));
    if (pupil.removed) throw new Problem(403, "removed");
    if (!held.some(({ id }) => id === pupil.id)) refuseInsecurePage(request, services);
    const signIn = await signInOf(request, pupil);
    rememberPupil(reply, services, live, pupil.id, pupil.card);
    return { id: live.row.id, token: pupil.card, pupil: pupil.id, signIn };
  });

  serve(app, ROUTES.handOver, {}, async (request, reply) => {
    const { live, pupil, token } = request.caller;
    const { forget } = request.body;
    if (forget) await live.act(request.caller, { act: "leave", pupil: pupil.id });
    rememberPupil(reply, services, live, pupil.id, forget ? null : token);
    return {};
  });
}
