import { randomInt } from "node:crypto";
import type { Span } from "../../../api/days.ts";
import { ROUTES } from "../../../api/routes.ts";
import { type Assignment, assign, rollHomework, rollRounds } from "../../../classroom/assignment.ts";
import { answerStep, NO_WORK, takeStep } from "../../../classroom/homework.ts";
import { chosenPupils } from "../../../classroom/roster.ts";
import { isVouchedFor, type Pupil } from "../../../classroom/state.ts";
import { type Deadline, isFor, type Work } from "../../../classroom/work.ts";
import { at } from "../../../core/lists.ts";
import { message } from "../../../core/message.ts";
import { rollDie } from "../../../dice/word.ts";
import type { HouseRules } from "../../../games/target-100/house-rules.ts";
import { updateClass } from "../../../store/classes.ts";
import { idFor } from "../../../store/idempotency.ts";
import { addLesson, moveDeadline, readLesson, readWork, type StoredLesson, saveWork } from "../../../store/lessons.ts";
import type { ClassRow, Db } from "../../../store/schema.ts";
import { homeworkView } from "../../../term/homework.ts";
import { accepted, Problem } from "../../base/problems.ts";
import { type RequestTo, serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import type { Turn } from "../../streams/live-class.ts";
import { checkRoomForLesson, findLesson } from "./lessons.ts";
import { STORING } from "./pupil.ts";

interface Doing {
  readonly homework: StoredLesson;
  /** `NO_WORK` itself until the pupil has first opened it. */
  readonly work: Work;
}

type Opening = RequestTo<typeof ROUTES.readHomework> | RequestTo<typeof ROUTES.takeHomeworkStep>;

async function doing(db: Db, { id, lesson }: { id: string; lesson: string }, pupil: Pupil): Promise<Doing> {
  const homework = await findLesson(db, id, lesson, "homework");
  // The same answer as for homework that is gone, so that nobody learns what others were given.
  if (!isFor(homework, pupil.id)) throw new Problem(404, "not-found", message("homework.gone"));
  return { homework, work: (await readWork(db, id, lesson, pupil.id)).get(pupil.id) ?? NO_WORK };
}

function keepWork({ transaction, row, checkRoom }: Turn, pupil: Pupil, { homework, work }: Doing): Promise<void> {
  checkRoom("continuing");
  return saveWork(transaction, row.id, homework, new Map([[pupil.id, work]]));
}

const dieOf = (rules: HouseRules) => (): number => rollDie(rules.faces, () => randomInt(2 ** 32));

export function homeworkRoutes(app: App, services: Services): void {
  const { store, downloads, now } = services;

  /**
   * Fixes a pupil's rolls before they see any. Anyone can join under a new name, so only those whom the teacher has
   * vouched for get the class's rolls, and each of the others gets their own.
   */
  async function open(request: Opening): Promise<Doing> {
    const { live, pupil } = request.caller;
    const found = await doing(store.db, request.params, pupil);
    if (found.work !== NO_WORK) return found;
    const assignment = { ...found.homework, count: found.homework.rounds.length } as Assignment;
    const own = isVouchedFor(pupil)
      ? undefined
      : await downloads.inTurn(request, () => rollRounds(assignment, dieOf(assignment.rules)));
    return live.write(request.caller, async (turn) => {
      const { homework, work: stored } = await doing(turn.transaction, request.params, pupil);
      const work = stored === NO_WORK ? { ...NO_WORK, rounds: own } : stored;
      await keepWork(turn, pupil, { homework, work });
      return { homework, work };
    });
  }

  function checkDue({ from, until }: Span, row: ClassRow): void {
    if (until <= now() || from > row.expires_at) throw new Problem(400, "bad-input", message("homework.due"));
  }

  /** A class that would end on the due day lasts until the homework is due. */
  async function keepUntil({ transaction, row }: Turn, { until, day, zone }: Span): Promise<Deadline> {
    if (until > row.expires_at) await updateClass(transaction, row.id, { expires_at: until, last_day: day, zone });
    return { dueAt: until, dueDay: day, zone };
  }

  serve(app, ROUTES.setHomework, {}, async (request) => {
    const { live } = request.caller;
    const { title, dueAt, attempt } = request.body;
    checkDue(dueAt, live.row);
    const { count: _, ...made } = await downloads.inTurn(request, () => {
      const assignment = accepted(assign(request.body, live.state.rules));
      return { ...assignment, rounds: accepted(rollHomework(assignment, dieOf(assignment.rules))) };
    });
    const id = idFor(attempt, `homework ${live.row.id}`);
    return live.write(request.caller, async (turn) => {
      const { transaction, row, state } = turn;
      if (await readLesson(transaction, row.id, id)) return { id };
      const pupils = request.body.pupils && accepted(chosenPupils(state.pupils, request.body.pupils));
      await checkRoomForLesson(turn);
      return addLesson(
        transaction,
        row.id,
        { ...made, at: now(), ...(await keepUntil(turn, dueAt)), title, pupils },
        id,
      );
    });
  });

  serve(app, ROUTES.moveDeadline, {}, (request) =>
    request.caller.live.write(request.caller, async (turn) => {
      const { transaction, row } = turn;
      const homework = await findLesson(transaction, row.id, request.params.lesson, "homework");
      checkDue(request.body.dueAt, row);
      await moveDeadline(transaction, row.id, homework, await keepUntil(turn, request.body.dueAt));
      return {};
    }),
  );

  serve(app, ROUTES.readHomework, {}, async (request) => {
    const { homework, work } = await open(request);
    return homeworkView(homework, work, request.caller.pupil);
  });

  serve(app, ROUTES.takeHomeworkStep, {}, async (request) => {
    downloads.giveWay();
    const { live, pupil } = request.caller;
    await open(request);
    return live.write(request.caller, async (turn) => {
      const { homework, work: before } = await doing(turn.transaction, request.params, pupil);
      const work = accepted(takeStep(homework, before, request.body, now()));
      if (work !== before) await keepWork(turn, pupil, { homework, work });
      return homeworkView(homework, work, at(turn.state.pupils, pupil.id));
    });
  });

  serve(app, ROUTES.answerHomeworkSum, STORING, async (request) => {
    const { live, pupil } = request.caller;
    return live.write(request.caller, async (turn) => {
      const { homework, work: before } = await doing(turn.transaction, request.params, pupil);
      const { work, slip } = accepted(answerStep(homework, before, request.body.step, request.body.answer));
      if (work !== before) await keepWork(turn, pupil, { homework, work });
      return { right: slip === null, slip };
    });
  });
}
