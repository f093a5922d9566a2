import type { FastifyRequest } from "fastify";
import { ROUTES } from "../../../api/routes.ts";
import type { Pupil } from "../../../classroom/lesson.ts";
import { plainDigits } from "../../../core/digits.ts";
import { message } from "../../../core/message.ts";
import { countAttempt, refundAttempt } from "../../../store/attempts.ts";
import { findClass } from "../../../store/classes.ts";
import { hashToken, newToken } from "../../../store/ids.ts";
import { Problem, tooMany } from "../../base/problems.ts";
import { addressOf } from "../../base/requests.ts";
import { perMinute } from "../../http/rate-limits.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import type { LiveClass } from "../../streams/live-class.ts";
import { keyOf, setKeyCookie } from "./keys.ts";

/** More than a school mistypes. A right code costs nothing, and a class's link or QR code needs no code at all. */
const WRONG_CODES_PER_MINUTE = 400;

/** A whole school behind one address chooses within the same few seconds, again and again. */
const CHOOSING = { rateLimit: perMinute(30_000) };

export function pupilRoutes(app: App, services: Services): void {
  const { store, classes, sockets, now, rateLimit } = services;

  function visitor(request: FastifyRequest, live: LiveClass): Pupil | undefined {
    const key = keyOf(request, "pupil");
    const pupil = live.lesson.pupils.find((each) => each.key === key);
    if (pupil?.removed) throw new Problem(403, "removed");
    return pupil;
  }

  function member(request: FastifyRequest, live: LiveClass): Pupil {
    const pupil = visitor(request, live);
    if (!pupil) throw new Problem(401, "not-joined");
    return pupil;
  }

  serve(app, ROUTES.findClass, {}, async (request) => {
    const guesser = hashToken(`code ${addressOf(request)}`);
    if (rateLimit && (await countAttempt(store.db, guesser, now(), 60_000)) > WRONG_CODES_PER_MINUTE) {
      throw tooMany(message("too-many-codes"));
    }
    const code = plainDigits(request.body.code)
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[^A-Z0-9]/g, "");
    const row = await findClass(store.db, "code", code, now());
    if (!row) throw new Problem(404, "not-found", message("not-found.code"));
    await refundAttempt(store.db, guesser);
    return row;
  });

  serve(app, ROUTES.readAsPupil, CHOOSING, async (request) => {
    const live = await classes.open(request.params.id);
    const pupil = visitor(request, live);
    return { typedNames: live.lesson.switches.typedNames, view: pupil ? live.views.pupil(pupil) : null };
  });

  serve(app, ROUTES.joinClass, { ceiling: { minute: 2000, day: 30_000 } }, async (request, reply) => {
    const live = await classes.open(request.params.id);
    if (visitor(request, live)) throw new Problem(409, "already-joined");
    const token = newToken();
    await live.act({ act: "join", key: hashToken(token), name: request.body.name });
    setKeyCookie(reply, services, live.row, "pupil", token);
    return { id: live.row.id, token };
  });

  serve(app, ROUTES.choose, CHOOSING, async (request) => {
    const live = await classes.open(request.params.id);
    const pupil = member(request, live);
    await live.act({ act: "choose", pupil: pupil.id, ...request.body });
    return live.views.pupil(pupil);
  });

  serve(
    app,
    ROUTES.followAsPupil,
    {
      async preHandler(request) {
        await sockets.checkRoom(request);
        member(request, await classes.open(request.params.id));
      },
    },
    (socket, request) => {
      const live = classes.opened(request.params.id);
      live.watch(sockets.open(socket, request), member(request, live).id);
    },
  );
}
