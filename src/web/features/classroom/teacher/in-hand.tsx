// The desk's card for the live lesson.
import type { VNode } from "preact";
import type { TeacherView } from "../../../../api/classes.ts";
import type { ClassDesk } from "../../../../api/term.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { to } from "../../../nav/addresses.ts";
import { rich, t } from "../../../ui/language.tsx";
import { CopyLink } from "../../../ui/share.tsx";
import { dateInWords } from "../../../ui/text.tsx";
import { Animal, knownAs, namesOf } from "../shared/names.tsx";
import { isAwaited, pupilsHere, type Send } from "./connection.ts";
import { NewLesson } from "./lesson-form.tsx";
import { PairButtons } from "./pair-form.tsx";
import { EndPairs, PairList, type Pairs } from "./pair-list.tsx";
import { StuckNow } from "./stuck.tsx";

interface Props {
  readonly desk: ClassDesk;
  readonly view: TeacherView;
  readonly send: Send;
}

function PairsInHand({ desk, view, pairs }: Omit<Props, "send"> & { pairs: Pairs }): VNode {
  const here = pupilsHere(view).map(({ id }) => id);
  const waiting = desk.roster.filter(({ id }) => here.includes(id) && !pairs.some(({ pupils }) => pupils.includes(id)));
  function nameOf(id: number): VNode | undefined {
    const pupil = desk.roster.find((each) => each.id === id);
    return (
      pupil && (
        <>
          <Animal name={pupil.name} /> <bdi>{knownAs(pupil)}</bdi>
        </>
      )
    );
  }
  return (
    <>
      <h3>{t("Pairs")}</h3>
      {waiting.length > 0 && (
        <p class="notice wraps">{rich("<b>Waiting for a partner:</b> {names}", { names: namesOf(waiting) })}</p>
      )}
      <PairList
        pairs={pairs}
        nameOf={nameOf}
        noteOn={(pupils) => !pupils.some((id) => here.includes(id)) && <i>{t("Not signed in on any device")}</i>}
      />
    </>
  );
}

export function InHand({ desk, view, send }: Props): VNode {
  const { id, phase, pupils, startedAt, rules, pairs, switches } = view;
  // A pupil who plays on a partner's device is here too.
  const here = new Set([...pupilsHere(view).map(({ id }) => id), ...(pairs ?? []).flatMap(({ pupils }) => pupils)]);
  const away = desk.roster.filter((pupil) => !pupil.removed && !here.has(pupil.id));
  const slow = desk.roster.filter((pupil) => pupils.some((each) => each.id === pupil.id && isAwaited(view, each)));
  return (
    <section class="card">
      <h2>
        {pairs
          ? t("Pair play")
          : startedAt
            ? t("The lesson of {date}", { date: dateInWords(startedAt) })
            : t("The next lesson")}
      </h2>
      <p class="soft">
        {t("{rules}. {count, plural, =0 {Nobody is here yet} one {# pupil is here} other {# pupils are here}}.", {
          rules: describeRules(rules),
          count: here.size,
        })}
      </p>
      {phase === "choosing" && !pairs && (
        <p class="notice wraps">
          {slow.length > 0
            ? rich("<b>Not chosen yet:</b> {names}", { names: namesOf(slow) })
            : t("Everyone has chosen.")}
        </p>
      )}
      {here.size > 0 && away.length > 0 && (
        <p class="wraps">{rich("<b>Not here:</b> {names}", { names: namesOf(away) })}</p>
      )}
      {view.pairsLapsed && (
        <div class="notice row spread">
          {t("Pair play has stopped by itself. End it to list it below.")}
          <EndPairs view={view} send={send} />
        </div>
      )}
      {pairs && (
        <div class="row">
          <PairButtons desk={desk} view={view} send={send} />
          <EndPairs view={view} send={send} />
        </div>
      )}
      <div class="row">
        <NewLesson view={view} send={send} />
        {!pairs && <PairButtons desk={desk} view={view} send={send} />}
        <CopyLink label={t("Copy the join link")} path={to("pupil", { id })} />
      </div>
      {/* Below the buttons, which must not move as pupils get stuck. */}
      {switches.adding && (pairs || startedAt) && <StuckNow desk={desk} />}
      {pairs && <PairsInHand desk={desk} view={view} pairs={pairs} />}
    </section>
  );
}
