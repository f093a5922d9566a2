import type { FastifyRequest } from "fastify";
import { ROUTES } from "../../../api/routes.ts";
import { checkRules } from "../../../games/target-100/rule-limits.ts";
import { createClass, deleteClass } from "../../../store/classes.ts";
import { hashToken, newToken } from "../../../store/ids.ts";
import { accepted, Problem } from "../../base/problems.ts";
import { perMinute } from "../../http/rate-limits.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import type { LiveClass } from "../../streams/live-class.ts";
import { keyOf, setKeyCookie } from "./keys.ts";
import { resultsCsv } from "./results.ts";

export function teacherRoutes(app: App, services: Services): void {
  const { store, classes, sockets, downloads, now } = services;

  async function ownClass(request: FastifyRequest<{ Params: { id: string } }>): Promise<LiveClass> {
    const live = await classes.open(request.params.id);
    if (keyOf(request, "teacher") === live.row.teacher_key) return live;
    throw new Problem(403, "not-teacher");
  }

  serve(app, ROUTES.makeClass, { rateLimit: perMinute(60), ceiling: { day: 1000 } }, async (request, reply) => {
    const token = newToken();
    const row = await createClass(store.db, accepted(checkRules(request.body.rules ?? {})), hashToken(token), now());
    setKeyCookie(reply, services, row, "teacher", token);
    return { id: row.id, token };
  });

  serve(app, ROUTES.readAsTeacher, {}, async (request) => (await ownClass(request)).views.teacher());

  serve(app, ROUTES.teach, {}, async (request) => {
    const live = await ownClass(request);
    await live.act(request.body);
    return live.views.teacher();
  });

  serve(
    app,
    ROUTES.followAsTeacher,
    {
      async preHandler(request) {
        await sockets.checkRoom(request);
        await ownClass(request);
      },
    },
    (socket, request) => classes.opened(request.params.id).watch(sockets.open(socket, request), null),
  );

  serve(app, ROUTES.exportResults, {}, async (request, reply) => {
    const { lesson, row } = await ownClass(request);
    return downloads.send(reply, `brink-class-${row.code}.csv`, resultsCsv(lesson, request.query.decimal));
  });

  serve(app, ROUTES.deleteClass, {}, async (request) => {
    const { row } = await ownClass(request);
    await store.write((transaction, notify) => deleteClass(transaction, row.id, notify));
    return {};
  });
}
