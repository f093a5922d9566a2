import type { FastifyRequest } from "fastify";
import { Choosing, ClassCode, ClassDoor, ClassKey, Joining, PupilStatus, PupilView } from "../../../api/classes.ts";
import { ById } from "../../../api/fields.ts";
import { REMOVED } from "../../../classroom/decide.ts";
import type { Pupil } from "../../../classroom/lesson.ts";
import { plainDigits } from "../../../core/digits.ts";
import { countAttempt, refundAttempt } from "../../../store/attempts.ts";
import { findClass } from "../../../store/classes.ts";
import { hashToken, newToken } from "../../../store/ids.ts";
import { Problem, tooMany } from "../../base/problems.ts";
import { addressOf } from "../../base/requests.ts";
import { perMinute } from "../../http/rate-limits.ts";
import type { App, Services } from "../../services.ts";
import type { Classes } from "../../streams/classes.ts";
import type { LiveClass } from "../../streams/live-class.ts";

/** More than a school mistypes. A right code costs nothing, and a class's link or QR code needs no code at all. */
const WRONG_CODES_PER_MINUTE = 400;

export function pupilRoutes(app: App, { store, sockets, now, rateLimit }: Services, rooms: Classes): void {
  // A whole school behind one address chooses within the same few seconds, again and again.
  const config = { rateLimit: perMinute(30_000) };

  function visitor(request: FastifyRequest, room: LiveClass): Pupil | undefined {
    const key = rooms.keyOf(request, "pupil");
    const pupil = room.lesson.pupils.find((each) => each.key === key);
    if (pupil?.removed) throw new Problem(403, REMOVED.code, REMOVED.message);
    return pupil;
  }

  function member(request: FastifyRequest, room: LiveClass): Pupil {
    const pupil = visitor(request, room);
    if (!pupil) throw new Problem(401, "not-joined", "Join the class first.");
    return pupil;
  }

  app.post(
    "/api/classes/lookup",
    { schema: { summary: "The class with this code", body: ClassCode, response: { 200: ClassDoor } } },
    async (request) => {
      const guesser = hashToken(`code ${addressOf(request)}`);
      if (rateLimit && (await countAttempt(store.db, guesser, now(), 60_000)) > WRONG_CODES_PER_MINUTE) {
        throw tooMany("There have been too many wrong codes from here. Scan the QR code, or wait a minute.");
      }
      const code = plainDigits(request.body.code)
        .normalize("NFKC")
        .toUpperCase()
        .replace(/[^A-Z0-9]/g, "");
      const row = await findClass(store.db, "code", code, now());
      if (!row) throw new Problem(404, "not-found", "No class has that code. Check it against the board.");
      await refundAttempt(store.db, guesser);
      return row;
    },
  );

  app.get(
    "/api/classes/:id/pupil",
    { config, schema: { summary: "A class, for one pupil", params: ById, response: { 200: PupilStatus } } },
    async (request) => {
      const room = await rooms.open(request.params.id);
      const pupil = visitor(request, room);
      return { typedNames: room.lesson.switches.typedNames, view: pupil ? room.views.pupil(pupil) : null };
    },
  );

  app.post(
    "/api/classes/:id/pupils",
    {
      config: { ceiling: { minute: 2000, day: 30_000 } },
      schema: { summary: "Join a class", params: ById, body: Joining, response: { 200: ClassKey } },
    },
    async (request, reply) => {
      const room = await rooms.open(request.params.id);
      if (visitor(request, room)) throw new Problem(409, "already-joined", "You are in this class already.");
      const token = newToken();
      await room.act({ act: "join", key: hashToken(token), name: request.body.name });
      rooms.admit(reply, room.row, "pupil", token);
      return { id: room.row.id, token };
    },
  );

  app.post(
    "/api/classes/:id/pupil",
    {
      config,
      schema: { summary: "Choose, or change a choice", params: ById, body: Choosing, response: { 200: PupilView } },
    },
    async (request) => {
      const room = await rooms.open(request.params.id);
      const pupil = member(request, room);
      await room.act({ act: "choose", pupil: pupil.id, ...request.body });
      return room.views.pupil(pupil);
    },
  );

  app.get(
    "/api/classes/:id/pupil/live",
    {
      websocket: true,
      schema: { params: ById },
      async preHandler(request) {
        await sockets.checkRoom(request);
        member(request, await rooms.open(request.params.id));
      },
    },
    (socket, request) => {
      const room = rooms.opened(request.params.id);
      room.watch(sockets.open(socket, request), member(request, room).id);
    },
  );
}
