// How a pupil gets into a class.
import type { PupilSignIn } from "../../../api/classes.ts";
import { ROUTES } from "../../../api/routes.ts";
import { readCode, TYPED_CARD_LENGTH } from "../../../classroom/codes.ts";
import { message, type Words } from "../../../core/message.ts";
import { isoTime } from "../../../records/make.ts";
import { findClass } from "../../../store/classes.ts";
import { countDown, countUp } from "../../../store/counters.ts";
import { hashToken, tokenFor } from "../../../store/ids.ts";
import { readLessons, readProgress } from "../../../store/lessons.ts";
import { found, Problem, tooMany } from "../../base/problems.ts";
import { addressOf } from "../../base/requests.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { heldBy, keepPupils, pupilIn } from "./keys.ts";

interface Throttle {
  readonly max: number;
  readonly stretch: number;
  readonly why: Words;
}

/** For each address. It is more than a school mistypes, and a class's link or QR code needs no code at all. */
const WRONG_CODES: Throttle = { max: 400, stretch: 60_000, why: message("too-many-codes") };
/** For each class, from wherever they come. A card's QR code is never throttled, so nobody can be locked out. */
const WRONG_CARDS: Throttle = { max: 100, stretch: 600_000, why: message("class.too-many-cards") };

/** Homework stays on a pupil's page for this long after it is due. */
const GRACE_MS = 14 * 86_400_000;

export function pupilSignInRoutes(app: App, services: Services): void {
  const { store, classes, now, rateLimit } = services;

  /** A right guess costs nothing. */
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

  async function homeworkOf(id: string, pupil: number): Promise<PupilSignIn["homework"]> {
    const open = (await readLessons(store.db, id)).filter(({ dueAt = 0 }) => dueAt + GRACE_MS > now());
    const progress = await readProgress(
      store.db,
      id,
      open.map((lesson) => lesson.id),
      pupil,
    );
    return open
      .filter((lesson) => progress.find((each) => each.lesson_id === lesson.id)?.done !== lesson.rounds.length)
      .map((lesson) => ({
        id: lesson.id,
        kind: lesson.kind,
        count: lesson.rounds.length,
        dueAt: isoTime(lesson.dueAt ?? 0),
      }));
  }

  serve(app, ROUTES.findClass, {}, async (request) => {
    const code = readCode(request.body.code);
    const row = await guess(`code ${addressOf(request)}`, WRONG_CODES, () => findClass(store.db, "code", code, now()));
    if (!row) throw new Problem(404, "not-found", message("not-found.code"));
    return row;
  });

  serve(app, ROUTES.readDoor, {}, async (request) => {
    const { state, row } = await classes.open(request.params.id);
    const [me, ...others] = heldBy(request, state).map((held) => held?.pupil);
    return {
      ...state.switches,
      cards: state.pupils.some(({ card }) => card),
      me: me ? { ...me, hasCard: me.card !== undefined } : null,
      others: others.flatMap((pupil) => (pupil && !pupil.removed ? pupil : [])).sort((a, b) => a.id - b.id),
      homework: me && !me.removed ? await homeworkOf(row.id, me.id) : [],
    };
  });

  serve(app, ROUTES.joinClass, { ceiling: { minute: 2000, day: 30_000 } }, async (request, reply) => {
    const live = await classes.open(request.params.id);
    const held = heldBy(request, live.state);
    if (held.some((each) => each?.pupil.removed)) throw new Problem(403, "removed");
    if (held[0] && !request.body.another) throw new Problem(409, "already-joined");
    const token = tokenFor(request.body.attempt, `pupil ${live.row.id}`);
    const key = hashToken(token);
    await live.write(
      () => undefined,
      async ({ state, act }) => {
        const again = state.pupils.find((each) => each.key === key);
        if (again?.removed) throw new Problem(403, "removed");
        if (!again) await act({ act: "join", key, name: request.body.name });
      },
    );
    keepPupils(reply, services, live, {
      token,
      pupil: found(
        live.state.pupils.find((each) => each.key === key),
        "thing",
      ),
    });
    return { id: live.row.id, token };
  });

  serve(app, ROUTES.showCard, {}, async (request, reply) => {
    const live = await classes.open(request.params.id);
    const code = readCode(request.body.card);
    const { pupils } = live.state;
    const pupil =
      code.length === TYPED_CARD_LENGTH
        ? await guess(`card ${live.row.id}`, WRONG_CARDS, async () => pupils.find(({ card }) => card?.startsWith(code)))
        : pupils.find(({ card }) => card === code);
    if (!pupil?.card) throw new Problem(404, "no-such-card", message("class.no-card"));
    if (pupil.removed) throw new Problem(403, "removed");
    keepPupils(reply, services, live, { pupil, token: pupil.card });
    return { id: live.row.id, token: pupil.card };
  });

  serve(app, ROUTES.handOver, {}, async (request, reply) => {
    const live = await classes.open(request.params.id);
    const held = pupilIn(request, live, request.body.pupil);
    const others = heldBy(request, live.state).filter((each) => each?.pupil.id !== held.pupil.id);
    keepPupils(reply, services, live, request.body.forget ? null : held, others);
    return {};
  });
}
