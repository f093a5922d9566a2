// A teacher's classes: starting, keeping and deleting one, and its desk.
import { ROUTES } from "../../../api/routes.ts";
import { present } from "../../../classroom/state.ts";
import { DAY_MS } from "../../../core/days.ts";
import { message } from "../../../core/message.ts";
import { checkRules } from "../../../games/rule-book.ts";
import { RULE_BOOK } from "../../../games/target-100/rule-book.ts";
import { deleteClass } from "../../../store/class-deletion.ts";
import { createClass, findClassByKeys, updateClass } from "../../../store/classes.ts";
import { hashToken, tokenFor } from "../../../store/ids.ts";
import { deleteLesson, readFinished } from "../../../store/lessons.ts";
import { renewTeacher } from "../../../store/teachers.ts";
import { listed, onRoster } from "../../../term/facts.ts";
import { deskLesson } from "../../../term/homework.ts";
import { accepted, Problem } from "../../base/problems.ts";
import { teachersKeysIn } from "../../http/class-callers.ts";
import { refuseInsecurePage, setCookie } from "../../http/credentials.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { keyFor, refusalToStart } from "./keys.ts";
import { classFacts, mapLessons } from "./lessons.ts";

/** To the end of the same date next year, in any time zone. */
const LONGEST_KEPT_MS = 367 * DAY_MS;

export function classDeskRoutes(app: App, services: Services): void {
  const { store, now } = services;

  serve(app, ROUTES.makeClass, {}, async (request, reply) => {
    refuseInsecurePage(request, services);
    const rules = accepted(checkRules(RULE_BOOK, request.body.rules ?? {}));
    const { attempt } = request.body;
    const token = tokenFor(attempt, "class");
    const { id, key } = await store.write(async (transaction) => {
      const refusal = await refusalToStart(transaction, request);
      if (refusal) throw refusal;
      const key = await keyFor(transaction, request.caller.keys, now(), attempt);
      const keys = { teacher_key: hashToken(token), owner_key: hashToken(key) };
      const made = await findClassByKeys(transaction, keys);
      return { ...(made ?? (await createClass(transaction, rules, keys, now()))), key };
    });
    setCookie(reply, services, "teachersKey", key);
    return { id, token };
  });

  serve(app, ROUTES.keepClass, {}, async (request, reply) => {
    const { live } = request.caller;
    const { name, until } = request.body;
    const end = until && { expires_at: until.until, last_day: until.day, zone: until.zone };
    if (end && (end.expires_at <= now() || end.expires_at > now() + LONGEST_KEPT_MS))
      throw new Problem(400, "bad-input", message("class.until"));
    const adopted = await live.write(request.caller.asOwner, async ({ transaction, row }) => {
      if (row.owner_key === null) refuseInsecurePage(request, services);
      // A class from the first release has no owner, so the caller's key becomes it.
      const key = row.owner_key === null ? await keyFor(transaction, teachersKeysIn(request), now()) : null;
      const owner = row.owner_key ?? hashToken(key ?? "");
      await renewTeacher(transaction, owner, now());
      await updateClass(transaction, row.id, {
        owner_key: owner,
        name: name ?? row.name,
        ...end,
      });
      return key;
    });
    if (adopted) {
      setCookie(reply, services, "teachersKey", adopted);
      setCookie(reply, services, "classToken", null, live.row.id);
    }
    return {};
  });

  serve(app, ROUTES.readClassDesk, {}, async (request) => {
    const { state, row } = request.caller.live;
    const lessons = await mapLessons(services, request, async (page) => {
      const homework = page.filter(({ dueAt }) => dueAt !== undefined);
      const finished = await readFinished(store.db, row.id, homework);
      return page.map((each) => deskLesson(each, finished.get(each.id) ?? []));
    });
    return {
      ...classFacts(row),
      roster: state.pupils.filter(({ erased }) => !erased).map(onRoster),
      lessons: lessons.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    };
  });

  serve(app, ROUTES.dealCards, {}, async (request) => {
    const { live } = request.caller;
    await live.act(request.caller, { act: "deal-cards" });
    const cards = present(live.state).flatMap((pupil) => (pupil.card ? { ...listed(pupil), card: pupil.card } : []));
    return { code: live.row.code, cards };
  });

  serve(app, ROUTES.deleteLesson, {}, async (request) => {
    const { live } = request.caller;
    await live.write(request.caller, ({ transaction, row }) =>
      deleteLesson(transaction, row.id, request.params.lesson),
    );
    return {};
  });

  serve(app, ROUTES.deleteClass, {}, async (request) => {
    const { live } = request.caller;
    await live.write(request.caller.asOwner, ({ transaction, row, notify }) =>
      deleteClass(transaction, row.id, notify),
    );
    await store.scrub();
    return {};
  });
}
