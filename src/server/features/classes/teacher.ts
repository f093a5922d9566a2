// A teacher in the live lesson.
import { ROUTES } from "../../../api/routes.ts";
import { hasBegun } from "../../../classroom/state.ts";
import { workIn } from "../../../classroom/work.ts";
import { eraseWork, readWork, saveWork } from "../../../store/lessons.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { asTeacher, teachersGuard } from "./keys.ts";
import { findLesson, keepLesson, namedIn } from "./lessons.ts";
import { resultsCsv } from "./results.ts";

export function teacherRoutes(app: App, services: Services): void {
  const { store, classes, sockets, downloads, now } = services;

  serve(app, ROUTES.readAsTeacher, {}, async (request) => (await asTeacher(services, request)).live.views.teacher());

  serve(app, ROUTES.teach, {}, async (request) => {
    const { live, guard } = await asTeacher(services, request);
    const command = request.body;
    await live.write(guard, async (turn) => {
      const { transaction, row, state } = turn;
      await turn.act(command.act === "roll" ? { ...command, at: now() } : command);
      if (command.act === "erase") await eraseWork(transaction, row.id, command.pupil);
      if (command.act === "next-lesson" && hasBegun(state)) {
        const { record, works } = workIn(state, row.created_at);
        await saveWork(transaction, row.id, await keepLesson(turn, record), works);
      }
    });
    if (command.act === "erase") await store.scrub();
    return live.views.teacher();
  });

  serve(
    app,
    ROUTES.followAsTeacher,
    {
      async preHandler(request) {
        await sockets.checkRoom(request);
        await asTeacher(services, request);
      },
    },
    (socket, request) =>
      classes.opened(request.params.id).watch(sockets.open(socket, request), null, teachersGuard(request)),
  );

  serve(app, ROUTES.exportResults, {}, async (request, reply) => {
    const { state, row } = (await asTeacher(services, request)).live;
    const { lesson: id, decimal } = request.query;
    const work = id
      ? { record: await findLesson(store.db, row.id, id, "live"), works: await readWork(store.db, row.id, id) }
      : workIn(state, row.created_at);
    return downloads.send(
      reply,
      `brink-class-${row.code}.csv`,
      resultsCsv(work, namedIn(request.query.lang, state.pupils), decimal),
    );
  });
}
