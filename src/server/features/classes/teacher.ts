// A teacher in the live lesson.
import { ROUTES } from "../../../api/routes.ts";
import type { ClassCommand } from "../../../classroom/decide.ts";
import { pairsAt, pairWorkIn } from "../../../classroom/pairs.ts";
import { hasBegun } from "../../../classroom/state.ts";
import { type LessonWork, workIn } from "../../../classroom/work.ts";
import { daysIn } from "../../../core/calendar.ts";
import { addLesson, eraseWork, readWork, saveWork } from "../../../store/lessons.ts";
import { Turns } from "../../base/turns.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import type { Turn } from "../../streams/live-class.ts";
import { checkRoomForLesson, findLesson, namedIn } from "./lessons.ts";
import { pairResultsCsv } from "./pair-results.ts";
import { resultsCsv } from "./results.ts";

/** These read or write the whole roster, where the steps of a lesson must never wait. */
const COSTLY: readonly ClassCommand["act"][] = ["enrol", "erase", "next-lesson", "end-pairs"];

async function keep({ transaction, row }: Turn, { record, works }: LessonWork): Promise<void> {
  await saveWork(transaction, row.id, await addLesson(transaction, row.id, record), works);
}

async function carryOut(turn: Turn, command: ClassCommand): Promise<void> {
  const { transaction, row, state } = turn;
  const { pairPlay } = await turn.act(command);
  if (command.act === "roll" && !hasBegun(state)) await checkRoomForLesson(turn);
  if (command.act === "erase") await eraseWork(transaction, row.id, command.pupil);
  if (command.act === "next-lesson" && hasBegun(state)) await keep(turn, workIn(state));
  if (pairPlay?.at === state.pairPlay?.at) return;
  const ended = pairWorkIn(state);
  if (ended) await keep(turn, ended);
  if (pairPlay) await checkRoomForLesson(turn);
}

export function teacherRoutes(app: App, services: Services): void {
  const { store, sockets, downloads } = services;
  const turns = new Turns();

  serve(app, ROUTES.readAsTeacher, {}, ({ caller }) => caller.live.views.teacher());

  serve(app, ROUTES.teach, {}, async (request) => {
    const { live } = request.caller;
    const command = request.body;
    const write = (): Promise<void> => live.write(request.caller, (turn) => carryOut(turn, command));
    await (COSTLY.includes(command.act) ? turns.run(request, write) : write());
    if (command.act === "erase") await store.scrub();
    return live.views.teacher();
  });

  serve(app, ROUTES.followAsTeacher, { preHandler: sockets.checkQuota }, (socket, request) =>
    request.caller.live.watch(request.caller, sockets.open(socket, request), (views) => views.teacher()),
  );

  serve(app, ROUTES.readStuck, {}, ({ caller }) => caller.live.views.stuck());

  serve(app, ROUTES.followStuck, { preHandler: sockets.checkQuota }, (socket, request) =>
    request.caller.live.watch(request.caller, sockets.open(socket, request), (views) => views.stuck()),
  );

  serve(app, ROUTES.exportResults, {}, async (request, reply) => {
    const { state, row } = request.caller.live;
    const { lesson: id, decimal, zone = "UTC" } = request.query;
    const dateOf = daysIn(zone);
    const record = id && (await findLesson(store.db, row.id, id, "live"));
    const lesson = record ? { record } : (pairsAt(state, services.now()) && pairWorkIn(state)) || workIn(state);
    async function* pieces(): AsyncGenerator<string> {
      const work =
        "works" in lesson ? lesson : { ...lesson, works: await readWork(store.db, row.id, lesson.record.id) };
      const write = work.record.kind === "pairs" ? pairResultsCsv : resultsCsv;
      yield* write(work, namedIn(request.query.lang, state.pupils), decimal, dateOf);
    }
    const date = dateOf(lesson.record.at || services.now());
    return downloads.send(reply, `brink-class-${row.code}-${date}.csv`, pieces());
  });
}
