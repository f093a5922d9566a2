import { ROUTES } from "../../../api/routes.ts";
import { MarkedWork, Reported } from "../../../api/term.ts";
import { roundsDone } from "../../../classroom/homework.ts";
import { addTally, Marker, type Marks, newTally, resultsOf } from "../../../classroom/marking.ts";
import { SkillLog } from "../../../classroom/skill-log.ts";
import type { Pupil } from "../../../classroom/state.ts";
import { type LessonRecord, roundsOf } from "../../../classroom/work.ts";
import { daysIn } from "../../../core/calendar.ts";
import { at, sum } from "../../../core/lists.ts";
import { plus } from "../../../games/target-100/house-rules.ts";
import { describeRules } from "../../../games/target-100/rule-text.ts";
import { SLIPS } from "../../../games/target-100/slips.ts";
import { SKILLS } from "../../../learning/skills.ts";
import { inEnglish } from "../../../words/english.ts";
import { found } from "../../base/problems.ts";
import { BYTE_ORDER_MARK, csvRows } from "../../http/csv.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { classFacts, lessonFacts, listed, namedIn, termOf } from "./lessons.ts";

const KINDS = { live: "lesson", rounds: "homework: rounds", boards: "homework: boards" };

const HEAD = [
  ...["Date", "Kind", "Rules", "Pupil", "Teacher's note", "Rounds or boards set", "Finished", "Due", "Late"],
  ...["Sums", "Right first time", ...SLIPS.map((slip) => `Slip: ${slip}`)],
  ...[
    "Choices judged",
    "Too bold",
    "Too timid",
    "Foreseeable busts",
    "Points given away",
    "Choices missed",
    "Boards at best",
    "Sums not answered",
  ],
  ...SKILLS.flatMap((skill) => [`Right: ${skill}`, `Chances: ${skill}`]),
];

/** One pupil's marks as the lessons go by. */
class Running {
  readonly #tally = newTally();
  readonly #skills = new SkillLog();
  #lessons = 0;

  add(record: LessonRecord, marks: Marks): void {
    addTally(this.#tally, marks.tally);
    this.#lessons++;
    this.#skills.add(record, marks);
  }

  report(pupil: Pupil): Reported {
    return { ...listed(pupil), ...this.#tally, lessons: this.#lessons, ...this.#skills.report() };
  }
}

export function reportRoutes(app: App, services: Services): void {
  const { downloads } = services;

  serve(app, ROUTES.readReport, {}, async (request) => {
    const { live } = request.caller;
    const { pupils } = live.state;
    const running = pupils.map(() => new Running());
    await downloads.hold(request, async () => {
      for (const read of await termOf(services, request))
        await downloads.inTurn(request, async () => {
          const { record, works } = await read();
          const marker = new Marker(record);
          for (const [id, work] of works) running[id]?.add(record, marker.mark(work));
        });
    });
    const reported = pupils.filter(({ erased }) => !erased).map((pupil) => at(running, pupil.id).report(pupil));
    return { ...classFacts(live.row), pupils: reported };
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
      const running = new Running();
      let separator = "";
      yield '{"work":[';
      for (const read of term) {
        const { record, works } = await read();
        const work = works.get(pupil.id);
        if (!work) {
          // An empty piece still ends this answer's turn.
          yield "";
          continue;
        }
        const marks = new Marker(record).mark(work);
        const rounds = work.choices.map((multipliers, round) => ({
          faces: at(roundsOf(record, work), round).faces,
          multipliers,
        }));
        running.add(record, marks);
        const marked = {
          ...lessonFacts(record),
          ...marks,
          results: resultsOf(marks.timeline),
          timeline: marks.timeline.map(([time, outcomes]) => ({
            at: time === null ? null : new Date(time).toISOString(),
            results: resultsOf([[time, outcomes]]),
          })),
          late: work.late === true,
          rounds,
          sums: work.sums,
        };
        yield separator + JSON.stringify(MarkedWork.parse(marked));
        separator = ",";
      }
      yield `],${JSON.stringify(Reported.parse(running.report(pupil))).slice(1)}`;
    }
    return downloads.stream(reply, pieces());
  });

  serve(app, ROUTES.exportReport, {}, async (request, reply) => {
    const { live } = request.caller;
    const { decimal, lang, zone = "UTC" } = request.query;
    const pupils = namedIn(lang, live.state.pupils);
    const dateOf = daysIn(zone);
    const term = await downloads.hold(request, () => termOf(services, request));
    async function* pieces(): AsyncGenerator<string> {
      yield BYTE_ORDER_MARK + csvRows([HEAD], decimal);
      for (const read of term) {
        const { record, works } = await read();
        const marker = new Marker(record);
        const lesson = [dateOf(record.at), KINDS[record.kind], inEnglish(describeRules(record.rules))];
        const dueDay = record.dueAt && (lessonFacts(record).dueDay ?? dateOf(record.dueAt));
        const rows = pupils.flatMap(({ id, name, label = "" }) => {
          const work = works.get(id);
          if (!work) return [];
          const { tally, poorChoices, timeline } = marker.mark(work);
          const results = resultsOf(timeline);
          const due = dueDay ? [dueDay, work.late ? "yes" : "no"] : [null, null];
          return [
            [
              ...[...lesson, name, label, record.rounds.length, roundsDone(record, work), ...due],
              ...[tally.sums, tally.rightFirstTime, ...SLIPS.map((slip) => tally.slips[slip] ?? 0)],
              ...[
                tally.choices,
                tally.bold,
                tally.timid,
                tally.bust,
                plus(sum(poorChoices.map(({ cost }) => cost)), 0),
              ],
              ...[tally.missed, record.kind === "boards" ? tally.boardsAtBest : null, tally.unanswered],
              ...SKILLS.map((skill) => results[skill] ?? []).flatMap((all) => [all.filter(Boolean).length, all.length]),
            ],
          ];
        });
        yield csvRows(rows, decimal);
      }
    }
    return downloads.send(reply, `brink-report-${live.row.code}.csv`, pieces());
  });
}
