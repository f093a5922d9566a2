import { randomInt } from "node:crypto";
import { ROUTES } from "../../../api/routes.ts";
import type { HomeworkView } from "../../../api/term.ts";
import {
  isSumOwed,
  NO_WORK,
  rollHomework,
  rollRounds,
  rollsShown,
  stepsTaken,
  sumAtStep,
  takeStep,
} from "../../../classroom/homework.ts";
import { isVouchedFor, type Pupil } from "../../../classroom/state.ts";
import { markAnswer, withAnswer } from "../../../classroom/sums.ts";
import { countUnanswered } from "../../../classroom/unanswered.ts";
import type { Work } from "../../../classroom/work.ts";
import { at } from "../../../core/lists.ts";
import { message } from "../../../core/message.ts";
import { rollDie } from "../../../dice/word.ts";
import { checkRules } from "../../../games/rule-book.ts";
import type { HouseRules } from "../../../games/target-100/house-rules.ts";
import { RULE_BOOK } from "../../../games/target-100/rule-book.ts";
import { updateClass } from "../../../store/classes.ts";
import { isRetry } from "../../../store/idempotency.ts";
import { addLesson, findHomework, readWork, type StoredLesson, saveWork } from "../../../store/lessons.ts";
import type { Db } from "../../../store/schema.ts";
import { accepted, Problem } from "../../base/problems.ts";
import { type RequestTo, serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import type { Turn } from "../../streams/live-class.ts";
import { checkRoomForLesson, findLesson, lessonFacts } from "./lessons.ts";
import { STORING } from "./pupil.ts";

interface Doing {
  readonly homework: StoredLesson;
  /** `NO_WORK` itself until the pupil has first opened it. */
  readonly work: Work;
}

type Opening = RequestTo<typeof ROUTES.readHomework> | RequestTo<typeof ROUTES.takeHomeworkStep>;

async function doing(db: Db, { id, lesson }: { id: string; lesson: string }, pupil: Pupil): Promise<Doing> {
  const homework = await findLesson(db, id, lesson, "homework");
  return { homework, work: (await readWork(db, id, lesson, pupil.id)).get(pupil.id) ?? NO_WORK };
}

function keepWork({ transaction, row, checkRoom }: Turn, pupil: Pupil, { homework, work }: Doing): Promise<void> {
  checkRoom("continuing");
  return saveWork(transaction, row.id, homework, new Map([[pupil.id, work]]));
}

function viewOf({ homework, work }: Doing, { id, name }: Pupil): HomeworkView {
  const sumOwed = isSumOwed(homework, work);
  return {
    ...lessonFacts(homework),
    pupil: { id, name },
    step: stepsTaken(homework, work),
    rounds: rollsShown(homework, work).map((faces, round) => ({ faces, multipliers: work.choices[round] ?? [] })),
    sumOwed,
    unanswered: countUnanswered(homework, work) - Number(sumOwed),
  };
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
    const { kind, rules, rounds } = found.homework;
    const own = isVouchedFor(pupil)
      ? undefined
      : await downloads.inTurn(request, () => rollRounds(kind, rules, rounds.length, dieOf(rules)));
    return live.write(request.caller, async (turn) => {
      const { homework, work: stored } = await doing(turn.transaction, request.params, pupil);
      const work = stored === NO_WORK ? { ...NO_WORK, rounds: own } : stored;
      await keepWork(turn, pupil, { homework, work });
      return { homework, work };
    });
  }

  serve(app, ROUTES.setHomework, {}, async (request) => {
    const { live } = request.caller;
    const { kind, count, adding, attempt } = request.body;
    const rules = accepted(checkRules(RULE_BOOK, request.body.rules ?? live.state.rules));
    const { from, until: dueAt, day: dueDay, zone } = request.body.dueAt;
    if (dueAt <= now() || from > live.row.expires_at) throw new Problem(400, "bad-input", message("homework.due"));
    const rounds = accepted(await downloads.inTurn(request, () => rollHomework(kind, rules, count, dieOf(rules))));
    return live.write(request.caller, async (turn) => {
      const { transaction, row } = turn;
      // A class that would end on the due day lasts until the homework is due.
      if (dueAt > row.expires_at) await updateClass(transaction, row.id, { expires_at: dueAt, last_day: dueDay, zone });
      const again = await isRetry(transaction, attempt, "homework", now());
      const earlier = again && (await findHomework(transaction, row.id, kind, dueAt));
      if (earlier) return earlier;
      await checkRoomForLesson(turn);
      const set = { kind, at: now(), dueAt, dueDay, zone, rules, adding: adding && kind === "rounds", rounds };
      return addLesson(transaction, row.id, set);
    });
  });

  serve(app, ROUTES.readHomework, {}, async (request) => viewOf(await open(request), request.caller.pupil));

  serve(app, ROUTES.takeHomeworkStep, {}, async (request) => {
    downloads.giveWay();
    const { live, pupil } = request.caller;
    await open(request);
    return live.write(request.caller, async (turn) => {
      const { homework, work: before } = await doing(turn.transaction, request.params, pupil);
      const work = accepted(takeStep(homework, before, request.body, now()));
      if (work !== before) await keepWork(turn, pupil, { homework, work });
      return viewOf({ homework, work }, at(turn.state.pupils, pupil.id));
    });
  });

  serve(app, ROUTES.answerHomeworkSum, STORING, async (request) => {
    const { live, pupil } = request.caller;
    return live.write(request.caller, async (turn) => {
      const { homework, work } = await doing(turn.transaction, request.params, pupil);
      const asked = accepted(sumAtStep(homework, work, request.body.step));
      const { answer, slip } = markAnswer(homework.rules, asked, request.body.answer);
      const sums = withAnswer(homework.rules, work.sums, asked, answer);
      if (sums !== work.sums) await keepWork(turn, pupil, { homework, work: { ...work, sums } });
      return { right: slip === null, slip };
    });
  });
}
