import type { VNode } from "preact";
import type { Reported } from "../../../../api/term.ts";
import { RECENT_LESSONS, urgency } from "../../../../classroom/needs.ts";
import { at } from "../../../../core/lists.ts";
import { to } from "../../../nav/addresses.ts";
import type { PageProps } from "../../../nav/router.ts";
import { api } from "../../../net/addresses.ts";
import { PrintButton } from "../../../parts/print-button.tsx";
import { deviceZone } from "../../../ui/date-field.ts";
import { decimalStyle } from "../../../ui/decimal.ts";
import { languageName, rich, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { dateInWords } from "../../../ui/text.tsx";
import { inOrder, PupilName } from "../shared/names.tsx";
import { NeedView, TallyGrid } from "./evidence.tsx";
import { PrivatePage, titleOf } from "./private-page.tsx";
import { UnopenedClass } from "./unopened-class.tsx";
import { useReport } from "./use-class-data.ts";

/** As many as a teacher can sit down with. */
const FEW = 6;

export function ReportPage({ params: { id = "" } }: PageProps): VNode {
  const load = useReport(id, api("/classes/:id/report", { id }));
  usePage(t("Report"));
  if (!load.data) return <UnopenedClass load={load} />;
  const { pupils } = load.data;
  const needy = pupils
    .filter(({ needs, removed }) => needs.length > 0 && !removed)
    .sort((a, b) => urgency(at(b.needs, 0)) - urgency(at(a.needs, 0)));
  const link = (pupil: Reported): VNode => (
    <a href={to("pupilReport", { id, number: pupil.id })}>
      <PupilName pupil={pupil} />
    </a>
  );
  const zone = deviceZone();
  const hasWork = pupils.some(({ lessons }) => lessons > 0);
  return (
    <PrivatePage id={id} title={rich("Report: {name}", { name: titleOf(load.data) })}>
      <div class="row spread">
        <h2>{t("Who needs help")}</h2>
        <div class="row on-screen">
          <PrintButton />
          <a
            download
            href={api("/classes/:id/report.csv", { id, zone, decimal: decimalStyle(), lang: languageName() })}
          >
            {t("Download the report (CSV)")}
          </a>
        </div>
      </div>
      <p class="soft">
        {!hasWork
          ? t("Nothing has been played yet. After a lesson or homework, this page shows who needs help, and with what.")
          : t(
              "{count, plural, =0 {Nobody shows a pattern} one {# pupil shows a pattern} other {# pupils show a pattern}} in their last {lessons} lessons, as of {date}. One slip is never a pattern.",
              {
                count: needy.length,
                lessons: RECENT_LESSONS,
                date: dateInWords(new Date().toISOString()),
              },
            )}{" "}
        {hasWork &&
          !pupils.some(({ sums, unanswered }) => sums + unanswered > 0) &&
          t("Turn on “Pupils do the adding” to see their sums here too.")}
      </p>
      <div class="columns needs">
        {needy.slice(0, FEW).map((pupil) => (
          <section key={pupil.id} class="card">
            <h3>{link(pupil)}</h3>
            <NeedView need={at(pupil.needs, 0)} />
            {pupil.needs.length > 1 && (
              <p class="small">
                {t("{count, plural, one {# more pattern is} other {# more patterns are}} on their page.", {
                  count: pupil.needs.length - 1,
                })}
              </p>
            )}
          </section>
        ))}
      </div>
      {hasWork && (
        <section class="card">
          <h2>{t("The whole class")}</h2>
          <TallyGrid
            title={t("Each pupil's work")}
            corner={t("Pupil")}
            rows={inOrder(pupils).map((pupil) => ({
              key: pupil.id,
              head: link(pupil),
              tally: pupil,
              marked: pupil.needs.map(({ kind }) => kind),
            }))}
          />
          <p class="soft small">
            {t(
              "All lessons and homework. A marked number is part of a pattern. A choice is judged on what the pupil could see, so luck plays no part, and a choice that was not made is not judged.",
            )}
          </p>
        </section>
      )}
    </PrivatePage>
  );
}
