import type { FastifyRequest } from "fastify";
import { ClassKey, CsvStyle, NewClass, TeacherView, Teaching } from "../../../api/classes.ts";
import { ById, Done, Nothing } from "../../../api/fields.ts";
import { checkRules } from "../../../games/target-100/rule-limits.ts";
import { createClass, deleteClass } from "../../../store/classes.ts";
import { hashToken, newToken } from "../../../store/ids.ts";

import { accepted, Problem } from "../../base/problems.ts";
import { perMinute } from "../../http/rate-limits.ts";
import type { App, Services } from "../../services.ts";
import type { Classes } from "../../streams/classes.ts";
import type { LiveClass } from "../../streams/live-class.ts";
import { resultsCsv } from "./results.ts";

export function teacherRoutes(app: App, { store, sockets, downloads, now }: Services, rooms: Classes): void {
  async function ownRoom(request: FastifyRequest<{ Params: { id: string } }>): Promise<LiveClass> {
    const room = await rooms.open(request.params.id);
    if (rooms.keyOf(request, "teacher") === room.row.teacher_key) return room;
    throw new Problem(403, "not-teacher", "Only the browser that started this class can run it.");
  }

  app.post(
    "/api/classes",
    {
      config: { rateLimit: perMinute(60), ceiling: { day: 1000 } },
      schema: { summary: "Start a class", body: NewClass, response: { 200: ClassKey } },
    },
    async (request, reply) => {
      const token = newToken();
      const row = await createClass(store.db, accepted(checkRules(request.body.rules ?? {})), hashToken(token), now());
      rooms.admit(reply, row, "teacher", token);
      return { id: row.id, token };
    },
  );

  app.get(
    "/api/classes/:id/teacher",
    { schema: { summary: "A class, for its teacher", params: ById, response: { 200: TeacherView } } },
    async (request) => (await ownRoom(request)).views.teacher(),
  );

  app.post(
    "/api/classes/:id/teacher",
    { schema: { summary: "Run a class", params: ById, body: Teaching, response: { 200: TeacherView } } },
    async (request) => {
      const room = await ownRoom(request);
      await room.act(request.body);
      return room.views.teacher();
    },
  );

  app.get(
    "/api/classes/:id/teacher/live",
    {
      websocket: true,
      schema: { params: ById },
      async preHandler(request) {
        await sockets.checkRoom(request);
        await ownRoom(request);
      },
    },
    (socket, request) => rooms.opened(request.params.id).watch(sockets.open(socket, request), null),
  );

  app.get(
    "/api/classes/:id/results.csv",
    { schema: { summary: "A class's results, for its teacher", params: ById, querystring: CsvStyle } },
    async (request, reply) => {
      const { lesson, row } = await ownRoom(request);
      return downloads.send(reply, `brink-class-${row.code}.csv`, resultsCsv(lesson, request.query.decimal));
    },
  );

  app.post(
    "/api/classes/:id/deletion",
    {
      schema: {
        summary: "Delete a class and all that it stored",
        params: ById,
        body: Nothing,
        response: { 200: Done },
      },
    },
    async (request) => {
      const { row } = await ownRoom(request);
      await store.write((transaction, notify) => deleteClass(transaction, row.id, notify));
      return {};
    },
  );
}
