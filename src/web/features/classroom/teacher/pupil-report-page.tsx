import type { VNode } from "preact";
import type { MarkedWork } from "../../../../api/term.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { to } from "../../../nav/addresses.ts";
import type { PageProps } from "../../../nav/router.ts";
import { PrintButton } from "../../../parts/print-button.tsx";
import { Say, say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { Failed } from "../../../ui/states.tsx";
import { PupilName, tellLesson } from "../shared/names.tsx";
import { Evidence, NeedView } from "./evidence.tsx";
import { keeper } from "./keeper.ts";
import { PracticeOffer, useOffering } from "./practice-offer.tsx";
import { PrivatePage } from "./private-page.tsx";
import { SkillGrid } from "./skill-grid.tsx";
import { SkillList } from "./skill-list.tsx";
import { useReport } from "./use-class-data.ts";

/** Homework may be done long after it was set. */
function doneAt({ at, timeline }: MarkedWork): number {
  return Date.parse(timeline.at(-1)?.at ?? at);
}

export function PupilReportPage({ params: { id = "", number = "" } }: PageProps): VNode {
  const load = useReport(id, (leaving) => keeper.pupilReport(id, number, leaving));
  const pupil = load.data;
  const offering = useOffering(id, pupil ? [pupil] : []);
  usePage(t("Report"));
  if (load.error?.status === 404)
    return <Failed title={t("Not found")} message={t("This pupil has been erased, or their class has gone.")} />;
  if (!pupil) return <keeper.UnopenedClass load={load} />;
  const inOrder = [...pupil.work].sort((a, b) => doneAt(a) - doneAt(b));
  const rows = inOrder.map((work) => ({
    key: work.id ?? work.kind,
    tally: work.tally,
    skills: Object.fromEntries(
      Object.entries(work.results).map(([skill, all]) => [
        skill,
        { chances: all.length, right: all.filter(Boolean).length },
      ]),
    ),
    head: (
      <>
        <Say words={tellLesson(work)} /> {work.late && <span class="tag">{t("Late")}</span>}
      </>
    ),
  }));
  const wrong = inOrder.filter(({ wrongSums, poorChoices }) => wrongSums.length + poorChoices.length > 0).reverse();
  return (
    <PrivatePage id={id} title={<PupilName pupil={pupil} />}>
      <div class="row on-screen">
        <PrintButton />
        <a href={`${to("notes", { id })}?pupil=${pupil.id}`}>{t("Their note for home")}</a>
        <keeper.PupilDataLink id={id} number={pupil.id} />
      </div>
      {rows.length === 0 && <p class="soft">{t("They have not played yet.")}</p>}
      <div class="columns needs">
        {pupil.needs.map((need) => (
          <div key={need.kind} class="card">
            <NeedView pupil={pupil} need={need} />
            {offering && <PracticeOffer {...offering} pupil={pupil} skill={need.skill} />}
          </div>
        ))}
      </div>
      {rows.length > 0 && <SkillList pupil={pupil} />}
      {rows.length > 0 && (
        <section class="card">
          <h2>{t("Over the weeks")}</h2>
          <SkillGrid title={t("Each lesson's work")} corner={t("Lesson")} rows={rows} />
        </section>
      )}
      {wrong.length > 0 && <h2>{t("Every slip")}</h2>}
      {wrong.map((work, index) => (
        <details key={work.id ?? work.kind} class="card" open={index === 0}>
          <summary>
            <Say words={tellLesson(work)} />
          </summary>
          <p class="soft small">{say(describeRules(work.rules))}</p>
          <Evidence sums={work.wrongSums} choices={work.poorChoices} />
        </details>
      ))}
    </PrivatePage>
  );
}
