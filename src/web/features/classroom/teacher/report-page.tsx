import type { VNode } from "preact";
import type { Reported } from "../../../../api/term.ts";
import { mostPressingFirst } from "../../../../classroom/needs.ts";
import { at } from "../../../../core/lists.ts";
import { commas } from "../../../../core/message.ts";
import { to } from "../../../nav/addresses.ts";
import type { PageProps } from "../../../nav/router.ts";
import { PrintButton } from "../../../parts/print-button.tsx";
import { rich, say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { dateInWords } from "../../../ui/text.tsx";
import { inOrder, PupilName } from "../shared/names.tsx";
import { Ending } from "./ending.tsx";
import { NeedView, SkillCount, skillsOf, tellSkill } from "./evidence.tsx";
import { keeper } from "./keeper.ts";
import { PracticeOffer, useOffering } from "./practice-offer.tsx";
import { PrivatePage, titleOf } from "./private-page.tsx";
import { RULE } from "./report-words.ts";
import { SkillGrid, StateTag } from "./skill-grid.tsx";
import { useReport } from "./use-class-data.ts";

/** As many as a teacher can sit down with get a card. The rest get a line. */
const FEW = 6;

export function ReportPage({ params: { id = "" } }: PageProps): VNode {
  const load = useReport(id, (leaving) => keeper.report(id, leaving));
  const offering = useOffering(id, load.data?.pupils ?? []);
  usePage(t("Report"));
  if (!load.data) return <keeper.UnopenedClass load={load} />;
  const pupils = inOrder(load.data.pupils);
  const needy = pupils
    .filter(({ needs, removed }) => !removed && needs.length > 0)
    .sort((a, b) => mostPressingFirst(at(a.needs, 0), at(b.needs, 0)));
  const link = (pupil: Reported): VNode => (
    <span>
      <a href={to("pupilReport", { id, number: pupil.id })}>
        <PupilName pupil={pupil} />
      </a>{" "}
      {pupil.removed && <span class="tag">{t("Removed")}</span>}
    </span>
  );
  const offerTo = (pupil: Reported): VNode | undefined =>
    offering && <PracticeOffer {...offering} pupil={pupil} skill={at(pupil.needs, 0).skill} />;
  const isFirstWithNeed = (pupil: Reported): boolean =>
    needy.find(({ needs }) => at(needs, 0).skill === at(pupil.needs, 0).skill) === pupil;
  const hasWork = pupils.some(({ lessons }) => lessons > 0);
  return (
    <PrivatePage id={id} title={rich("Report: {name}", { name: titleOf(load.data) })}>
      <Ending facts={load.data} />
      <div class="row spread">
        <h2>{t("Who needs help")}</h2>
        <div class="row on-screen">
          <PrintButton />
          <keeper.ReportLink id={id} />
        </div>
      </div>
      <p class="soft">
        {!hasWork
          ? t("Nothing has been played yet. After a lesson or homework, this page shows who needs help, and with what.")
          : t(
              "As of {date}, {count, plural, =0 {nobody shows a need in the chances that they have had} one {# pupil needs help} other {# pupils need help}}.",
              { count: needy.length, date: dateInWords(new Date().toISOString()) },
            )}{" "}
        {hasWork && say(RULE)}{" "}
        {hasWork &&
          !pupils.some(({ sums, unanswered }) => sums + unanswered > 0) &&
          t("Turn on “Pupils do the adding” to see their sums here too.")}
      </p>
      <div class="columns needs">
        {needy.slice(0, FEW).map((pupil) => (
          <section key={pupil.id} class="card">
            <h3>{link(pupil)}</h3>
            <NeedView pupil={pupil} need={at(pupil.needs, 0)} />
            {offerTo(pupil)}
            {pupil.needs.length > 1 && (
              <div class="stack other-needs">
                {pupil.needs
                  .slice(1)
                  .flatMap(skillsOf)
                  .map((skill) => (
                    <SkillCount key={skill} pupil={pupil} skill={skill} />
                  ))}
              </div>
            )}
          </section>
        ))}
      </div>
      {needy.length > FEW && (
        <section class="card">
          <h3>{t("Also in need of help")}</h3>
          <ul class="more-needs">
            {needy.slice(FEW).map((pupil) => (
              <li key={pupil.id}>
                {link(pupil)}
                <span>{say(commas(pupil.needs.flatMap(skillsOf).map((skill) => tellSkill(pupil, skill))))}</span>
                {isFirstWithNeed(pupil) && offerTo(pupil)}
              </li>
            ))}
          </ul>
        </section>
      )}
      {hasWork && (
        <section class="card">
          <h2>{t("The whole class")}</h2>
          <SkillGrid
            title={t("Each pupil's work")}
            corner={t("Pupil")}
            rows={pupils.map((pupil) => ({ key: pupil.id, head: link(pupil), tally: pupil, skills: pupil.skills }))}
          />
          <p class="row small">
            {(["secure", "learning", "needs-help", "unseen"] as const).map((state) => (
              <StateTag key={state} state={state} />
            ))}
          </p>
          <p class="soft small">
            {t(
              "A skill shows how many of its latest chances were right. The columns after the skills count all lessons and homework. A choice is judged on what the pupil could see, so luck plays no part.",
            )}
          </p>
        </section>
      )}
    </PrivatePage>
  );
}
