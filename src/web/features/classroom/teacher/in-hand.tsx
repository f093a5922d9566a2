// The desk's card for the live lesson.
import type { VNode } from "preact";
import type { TeacherView } from "../../../../api/classes.ts";
import type { ClassDesk } from "../../../../api/term.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { to } from "../../../nav/addresses.ts";
import { rich, t } from "../../../ui/language.tsx";
import { CopyLink } from "../../../ui/share.tsx";
import { dateInWords } from "../../../ui/text.tsx";
import { namesOf } from "../shared/names.tsx";
import { isAwaited, pupilsHere, type Send } from "./connection.ts";
import { NewLesson } from "./lesson-form.tsx";

interface Props {
  readonly desk: ClassDesk;
  readonly view: TeacherView;
  readonly send: Send;
}

export function InHand({ desk, view, send }: Props): VNode {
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
