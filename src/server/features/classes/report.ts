import { ROUTES } from "../../../api/routes.ts";
import { MarkedWork, Reported } from "../../../api/term.ts";
import { pairWorkIn } from "../../../classroom/pairs.ts";
import { type ClassState, hasBegun } from "../../../classroom/state.ts";
import { workIn } from "../../../classroom/work.ts";
import { daysIn } from "../../../core/calendar.ts";
import { BYTE_ORDER_MARK, csvRows } from "../../../core/csv.ts";
import { readSummaries, type Summaries } from "../../../store/summaries.ts";
import { Outcomes } from "../../../term/outcomes.ts";
import { PupilMarks } from "../../../term/report.ts";
import { REPORT_HEAD, reportRows } from "../../../term/report-rows.ts";
import { inEnglish } from "../../../words/english.ts";
import { found } from "../../base/problems.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { type InTurn, MARKING, markOn } from "../../streams/class-marks.ts";
import type { LiveClass } from "../../streams/live-class.ts";
import { classFacts, findLesson, namedIn, termOf } from "./lessons.ts";

/** Stored work and the lesson in hand. One that ended between the two reads would count twice, or not at all. */
async function readTerm(
  live: LiveClass,
  read: () => Promise<Summaries>,
): Promise<{ state: ClassState; summaries: Summaries }> {
  for (;;) {
    const before = live.state;
    const summaries = await read();
    const state = await live.read();
    if (state.number === before.number && state.pairPlay?.at === before.pairPlay?.at) return { state, summaries };
  }
}

export function reportRoutes(app: App, services: Services): void {
  const { store, downloads } = services;

  serve(app, ROUTES.readReport, {}, (request) =>
    downloads.hold(request, async () => {
      const { live } = request.caller;
      const inTurn: InTurn = (piece) => downloads.inTurn(request, piece);
      const { state, summaries } = await readTerm(live, () =>
        downloads.inTurn(request, () => store.snapshot((db) => readSummaries(db, live.row.id, MARKING))),
      );
      const marks = await markOn(store.db, live.row.id, state.pupils, summaries, inTurn);
      for (const lesson of [hasBegun(state) && workIn(state), pairWorkIn(state)])
        if (lesson) await inTurn(async () => marks.add(lesson));
      return { ...classFacts(live.row), pupils: marks.report() };
    }),
  );

  serve(app, ROUTES.readOutcomes, {}, async (request) => {
    const { row, state } = request.caller.live;
    const { skill, ...homework } = await findLesson(store.db, row.id, request.params.lesson, "homework");
    if (!skill) return { outcomes: [] };
    const outcomes = new Outcomes({ ...homework, skill }, state.pupils);
    await downloads.hold(request, async () => {
      for (const read of await termOf(services, request))
        await downloads.inTurn(request, async () => outcomes.add(await read()));
    });
    return { outcomes: outcomes.report() };
  });

  serve(app, ROUTES.readPupilReport, {}, async (request, reply) => {
    const { live } = request.caller;
    const pupil = found(
      live.state.pupils.find(({ id, erased }) => id === request.params.number && !erased),
      "thing",
    );
    const term = await downloads.hold(request, () => termOf(services, request, pupil.id));
    // One pupil's work can be all that a class stores, so it is sent as it is marked, and the totals come last.
    async function* pieces(): AsyncGenerator<string> {
      const marks = new PupilMarks();
      let separator = "";
      yield '{"work":[';
      for (const read of term) {
        const { record, works } = await read();
        const work = works.get(pupil.id);
        // An empty piece still ends this answer's turn.
        yield work ? separator + JSON.stringify(MarkedWork.parse(marks.mark(record, work))) : "";
        if (work) separator = ",";
      }
      yield `],${JSON.stringify(Reported.parse(marks.report(pupil))).slice(1)}`;
    }
    return downloads.stream(reply, pieces());
  });

  serve(app, ROUTES.exportReport, {}, async (request, reply) => {
    const { live } = request.caller;
    const { decimal, lang, zone = "UTC" } = request.query;
    const pupils = namedIn(lang, live.state.pupils);
    const style = { dateOf: daysIn(zone), say: inEnglish };
    const term = await downloads.hold(request, () => termOf(services, request));
    async function* pieces(): AsyncGenerator<string> {
      yield BYTE_ORDER_MARK + csvRows([REPORT_HEAD], decimal);
      for (const read of term) yield csvRows(reportRows(await read(), pupils, style), decimal);
    }
    return downloads.send(reply, `brink-report-${live.row.code}-${style.dateOf(services.now())}.csv`, pieces());
  });
}
