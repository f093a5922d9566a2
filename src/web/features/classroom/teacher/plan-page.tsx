import "./plan.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { seededDie } from "../../../../analysis/seeded.ts";
import { at, range } from "../../../../core/lists.ts";
import { anyOf } from "../../../../core/message.ts";
import { ruleChanges } from "../../../../games/rule-text.ts";
import { type PuzzleBoard, puzzleBoards } from "../../../../games/target-100/boards.ts";
import { target100 } from "../../../../games/target-100/referee.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { hindsight } from "../../../../games/target-100/solo.ts";
import { to, withQuery } from "../../../nav/addresses.ts";
import type { PageProps } from "../../../nav/router.ts";
import { PrintButton } from "../../../parts/print-button.tsx";
import { CubeDie } from "../../../skins/target-100/cube-die.tsx";
import { say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { CopyLink } from "../../../ui/share.tsx";
import { NotFound } from "../../../ui/states.tsx";
import { PLANS, type Plan } from "./plans.ts";
import { useOwnClasses } from "./use-own-classes.ts";

/** Two of each difficulty, the easy ones first. */
function boardsOf({ rules, seed }: Plan): PuzzleBoard[] {
  const roll = seededDie(rules.faces, seed);
  const sets = [puzzleBoards(rules, roll), puzzleBoards(rules, roll)];
  return range(3).flatMap((difficulty) => sets.map((set) => at(set, difficulty)));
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
          <PrintButton />
          <CopyLink path={location.href} />
        </div>
      </div>
      <section class="card">
        <h2>{t("What to do")}</h2>
        <ol>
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
        <p class="soft small">{t("No total is closer. Other choices may reach the same one.")}</p>
        <ol class="answers" dir="ltr">
          {boards.map(({ faces, par }, index) => (
            <li key={index}>
              {hindsight(rules, faces)
                .turns.map(({ added }) => say(added))
                .join(" + ")}{" "}
              = <b>{say(par)}</b>
            </li>
          ))}
        </ol>
      </section>
      <section class="card board-sheet">
        <div class="row spread">
          <h2>{t("How close to {target} can you get?", { target: rules.target })}</h2>
          <p>{t("Name")}</p>
        </div>
        <p>
          {t("Multiply each die by {multipliers}. Use every die, and don't go over!", {
            multipliers: anyOf(rules.multipliers),
          })}
        </p>
        <ol dir="ltr">
          {boards.map(({ faces }, index) => (
            <li key={index}>
              <div>
                {faces.map((face, die) => (
                  <span key={die} role="img" aria-label={say(face)}>
                    <CubeDie face={face} />
                  </span>
                ))}
                <b>=</b>
              </div>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}

export function PlanPage({ params: { name = "" } }: PageProps): VNode {
  const plan = Object.hasOwn(PLANS, name) ? PLANS[name] : undefined;
  return plan ? <PlanView plan={plan} /> : <NotFound />;
}
