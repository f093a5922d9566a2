import "./plan.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { seededDie } from "../../../../analysis/seeded.ts";
import { ruleChanges } from "../../../../games/rule-text.ts";
import { gradedBoards } from "../../../../games/target-100/boards.ts";
import type { Hand } from "../../../../games/target-100/hand.ts";
import { target100 } from "../../../../games/target-100/referee.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { hindsight } from "../../../../games/target-100/solo.ts";
import { to, withQuery } from "../../../nav/addresses.ts";
import { gamePath } from "../../../nav/links.ts";
import type { PageProps } from "../../../nav/router.ts";
import { PrintButton } from "../../../parts/print-button.tsx";
import { say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { CopyLink } from "../../../ui/share.tsx";
import { NotFound } from "../../../ui/states.tsx";
import { BoardAnswers, Boards } from "../shared/boards.tsx";
import { PLANS, type Plan } from "./plans.ts";
import { useOwnClasses } from "./use-own-classes.ts";

/** Two of each difficulty, the easy ones first. */
function boardsOf({ rules, seed }: Plan): Hand[] {
  return gradedBoards(rules, seededDie(rules.faces, seed), 6).map(({ faces }) => hindsight(rules, faces));
}

function PlanView({ plan }: { plan: Plan }): VNode {
  const { title, aim, rules, steps, questions } = plan;
  const boards = useMemo(() => boardsOf(plan), [plan]);
  const changes = ruleChanges(target100(rules));
  const TeachIt = useOwnClasses()?.TeachIt;
  usePage(say(title));
  return (
    <div class="page narrow prints plan">
      <h1>{say(title)}</h1>
      <p>
        {say(aim)} <span class="soft">{t("{rules}. About 40 minutes.", { rules: describeRules(rules) })}</span>
      </p>
      <div class="card on-screen">
        {TeachIt && <TeachIt plan={plan} />}
        <div class="row">
          <a href={withQuery(to("projector"), changes)}>{t("Projector only")}</a>
          <a href={withQuery(to("sheet"), changes)}>{t("Recording sheet")}</a>
          <a href={gamePath("play", target100(rules), { adding: Number(plan.adding), hidePreviews: 0 })}>
            {t("Play together")}
          </a>
          <PrintButton />
          <CopyLink path={location.href} />
        </div>
      </div>
      <section class="card">
        <h2>{t("What to do")}</h2>
        <ol class="ringed">
          {steps.map((step, index) => (
            <li key={index}>{say(step)}</li>
          ))}
        </ol>
        <h2>{t("Questions to ask")}</h2>
        <ul>
          {questions.map((question, index) => (
            <li key={index}>{say(question)}</li>
          ))}
        </ul>
        <h2>{t("Answers to the sheet")}</h2>
        <BoardAnswers boards={boards} />
      </section>
      <section class="card board-sheet">
        <div class="row spread name-line">
          <h2>{t("How close to {target} can you get?", { target: rules.target })}</h2>
          <p>{t("Name")}</p>
        </div>
        <Boards rules={rules} boards={boards} />
      </section>
    </div>
  );
}

export function PlanPage({ params: { name = "" } }: PageProps): VNode {
  const plan = Object.hasOwn(PLANS, name) ? PLANS[name] : undefined;
  return plan ? <PlanView plan={plan} /> : <NotFound />;
}
