// The desk's list of homework and earlier lessons.
import type { VNode } from "preact";
import type { ClassDesk, DeskLesson } from "../../../../api/term.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { HAS_SERVER } from "../../../nav/edition.ts";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { Say, say, t } from "../../../ui/language.tsx";
import { tellLesson } from "../shared/names.tsx";
import { MoveDeadline, NewHomework } from "./homework-form.tsx";
import { HomeworkProgress } from "./homework-progress.tsx";
import { GiveOut, SheetLink } from "./homework-ways.tsx";
import { keeper } from "./keeper.ts";

interface Props {
  readonly desk: ClassDesk;
  reload(): void;
}

function LessonRow({ desk, lesson, reload }: Props & { lesson: DeskLesson }): VNode {
  const { id } = desk;
  const isHomework = lesson.dueAt !== null;
  return (
    <li class="stack">
      <p class="wraps">
        <b>
          <Say words={tellLesson(lesson)} />
        </b>
        <br />
        <span class="soft small">{say(describeRules(lesson.rules))}</span>
      </p>
      {isHomework && <HomeworkProgress desk={desk} homework={lesson} />}
      <div class="row">
        {isHomework ? (
          <>
            <GiveOut id={id} homework={lesson} />
            {(lesson.skill || lesson.stage) && <SheetLink of={lesson} />}
            <MoveDeadline desk={desk} homework={lesson} onMoved={reload} />
          </>
        ) : (
          keeper.ResultsLink && <keeper.ResultsLink id={id} lesson={lesson.id} />
        )}
        <ConfirmButton
          label={t("Delete")}
          question={t("Delete this, with its results?")}
          yes={t("Delete it now")}
          run={() => keeper.deleteLesson(id, lesson.id).finally(reload)}
        >
          <Say words={tellLesson(lesson)} />
        </ConfirmButton>
      </div>
    </li>
  );
}

const LESSONS_SHOWN = 4;

export function Lessons(props: Props): VNode {
  const all = [...props.desk.lessons]
    .reverse()
    .map((lesson) => <LessonRow key={lesson.id} {...props} lesson={lesson} />);
  return (
    <section class="card">
      <div class="row spread">
        <h2>{HAS_SERVER ? t("Homework and earlier lessons") : t("Homework")}</h2>
        <NewHomework desk={props.desk} onSet={props.reload} />
      </div>
      {all.length === 0 && <p class="soft">{t("None yet. Pupils need their cards to be themselves at home.")}</p>}
      <ul class="list">{all.slice(0, LESSONS_SHOWN)}</ul>
      {all.length > LESSONS_SHOWN && (
        <details>
          <summary>{t("{count} more", { count: all.length - LESSONS_SHOWN })}</summary>
          <ul class="list">{all.slice(LESSONS_SHOWN)}</ul>
        </details>
      )}
    </section>
  );
}
