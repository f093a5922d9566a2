import type { VNode } from "preact";
import type { TeacherView } from "../../../../api/classes.ts";
import type { ClassDesk, Listed } from "../../../../api/term.ts";
import { commas, named } from "../../../../core/message.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { to } from "../../../nav/addresses.ts";
import type { PageProps } from "../../../nav/router.ts";
import { api } from "../../../net/addresses.ts";
import { get, post } from "../../../net/api.ts";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { rich, Say, say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { CopyLink } from "../../../ui/share.tsx";
import { Alert } from "../../../ui/states.tsx";
import { dateInWords } from "../../../ui/text.tsx";
import { inOrder, knownAs, tellLesson } from "../shared/names.tsx";
import { ResultsLink } from "./class-menu.tsx";
import { isAwaited, pupilsHere, type Send } from "./connection.ts";
import { Keeping } from "./keeping.tsx";
import { NewHomework, NewLesson } from "./lesson-forms.tsx";
import { KeyButton } from "./my-classes.tsx";
import { PrivatePage, titleOf } from "./private-page.tsx";
import { OwnRecoveries } from "./recoveries.tsx";
import { Roster } from "./roster.tsx";
import { UnopenedClass } from "./unopened-class.tsx";
import { useClassData } from "./use-class-data.ts";

interface Props {
  readonly desk: ClassDesk;
  readonly view: TeacherView;
  readonly send: Send;
  reload(): void;
}

const namesOf = (pupils: readonly Listed[]): VNode => (
  <Say words={commas(inOrder(pupils).map((pupil) => named(knownAs(pupil))))} />
);

function InHand({ desk, view, send }: Props): VNode {
  const { id, phase, pupils, startedAt, rules } = view;
  const here = pupilsHere(view);
  const away = desk.roster.filter((pupil) => !pupil.removed && !here.some((each) => each.id === pupil.id));
  const slow = desk.roster.filter((pupil) => pupils.some((each) => each.id === pupil.id && isAwaited(view, each)));
  return (
    <section class="card">
      <h2>{startedAt ? t("The lesson of {date}", { date: dateInWords(startedAt) }) : t("The next lesson")}</h2>
      <p class="soft">
        {t("{rules}. {count, plural, =0 {Nobody is here yet} one {# pupil is here} other {# pupils are here}}.", {
          rules: describeRules(rules),
          count: here.length,
        })}
      </p>
      {phase === "choosing" && (
        <p class="notice wraps">
          {slow.length > 0
            ? rich("<b>Not chosen yet:</b> {names}", { names: namesOf(slow) })
            : t("Everyone has chosen.")}
        </p>
      )}
      {here.length > 0 && away.length > 0 && (
        <p class="wraps">{rich("<b>Not here:</b> {names}", { names: namesOf(away) })}</p>
      )}
      <div class="row">
        <NewLesson view={view} send={send} />
        <CopyLink label={t("Copy the join link")} path={to("pupil", { id })} />
      </div>
    </section>
  );
}

function LessonRow({ desk, lesson, reload }: Props & { lesson: ClassDesk["lessons"][number] }): VNode {
  const params = { id: desk.id, lesson: lesson.id };
  const owing = desk.roster.filter(({ id, removed }) => !removed && !lesson.finished.includes(id));
  const skipping = desk.roster.filter(
    ({ id, removed }) => !removed && lesson.unanswered.some(({ pupil }) => pupil === id),
  );
  const done = desk.size - owing.length - skipping.length;
  return (
    <li class="stack">
      <p>
        <b>{say(tellLesson(lesson))}</b> <span class="soft small">{say(describeRules(lesson.rules))}</span>
      </p>
      {lesson.kind !== "live" && (
        <details>
          <summary>{t("{done} of {all} have finished", { done, all: desk.size })}</summary>
          {owing.length > 0 && <p class="wraps">{rich("<b>Not finished:</b> {names}", { names: namesOf(owing) })}</p>}
          {skipping.length > 0 && (
            <p class="wraps">{rich("<b>Sums not answered:</b> {names}", { names: namesOf(skipping) })}</p>
          )}
          {done === desk.size && <p>{t("Nobody owes it.")}</p>}
        </details>
      )}
      <div class="row spread">
        {lesson.kind === "live" ? (
          <ResultsLink {...params} />
        ) : (
          <CopyLink label={t("Copy the homework link")} path={to("homework", params)} />
        )}
        <ConfirmButton
          label={t("Delete")}
          question={t("Delete this, with its results?")}
          yes={t("Delete it now")}
          run={() => post("/classes/:id/lessons/:lesson/deletion", params).finally(reload)}
        >
          {say(tellLesson(lesson))}
        </ConfirmButton>
      </div>
    </li>
  );
}

const LESSONS_SHOWN = 4;

function Lessons(props: Props): VNode {
  const all = [...props.desk.lessons]
    .reverse()
    .map((lesson) => <LessonRow key={lesson.id} {...props} lesson={lesson} />);
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t("Homework and earlier lessons")}</h2>
        <NewHomework facts={props.desk} onSet={props.reload} />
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

export function ClassDeskPage({ params: { id = "" } }: PageProps): VNode {
  const load = useClassData(id, () => get(api("/classes/:id/desk", { id })));
  const { live, data: desk, reload } = load;
  const { view } = live;
  usePage(t("Desk"));
  if (!view || !desk) return <UnopenedClass load={view ? load : live} />;
  const props: Props = { desk, view, reload, send: (command) => live.send(command).finally(reload) };
  return (
    <PrivatePage id={id} title={<Say words={titleOf(desk)} />}>
      <Alert message={live.reconnecting && t("Reconnecting… The class is safe.")} />
      <OwnRecoveries />
      <div class="columns">
        <div class="stack">
          <InHand {...props} />
          <Lessons {...props} />
          <Keeping facts={desk} onSaved={() => [reload(), live.reload()]} />
          <div class="row">
            <KeyButton onForgotten={live.reload} />
            <span class="soft small">{t("It opens this class on another device.")}</span>
          </div>
        </div>
        <Roster {...props} />
      </div>
    </PrivatePage>
  );
}
