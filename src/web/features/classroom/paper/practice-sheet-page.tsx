// Practice on paper: a page for pupils, and one with its answers and the code that prints both again.
import "./practice-sheet.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { assign, PRACTICE_ROUNDS } from "../../../../classroom/assignment.ts";
import { makeCode, spacedCode } from "../../../../classroom/codes.ts";
import { type PaperQuestion, paperFor } from "../../../../classroom/paper.ts";
import type { LessonRecord } from "../../../../classroom/work.ts";
import { CLASS_LETTERS, makeWorkCode, readWorkCode, recordOf } from "../../../../classroom/work-code.ts";
import { anyOf, named } from "../../../../core/message.ts";
import { ok, type Result } from "../../../../core/result.ts";
import { readGame } from "../../../../games/registry.ts";
import { type HouseRules, plus, pointsOf, STANDARD_RULES } from "../../../../games/target-100/house-rules.ts";
import type { TargetGame } from "../../../../games/target-100/referee.ts";
import { isChoiceSkill } from "../../../../learning/skills.ts";
import { go, type PageProps, rewrite } from "../../../nav/router.ts";
import { PrintButton } from "../../../parts/print-button.tsx";
import { accepted } from "../../../ui/accepted.ts";
import { Button } from "../../../ui/button.tsx";
import { Field, SelectField } from "../../../ui/field.tsx";
import { type Fields, Form } from "../../../ui/form.tsx";
import { rich, say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { randomWord } from "../../../ui/random.ts";
import { Alert } from "../../../ui/states.tsx";
import { useFormDraft } from "../../../ui/use-form-draft.ts";
import { BoardAnswers, Boards } from "../shared/boards.tsx";
import { CodeInput } from "../shared/code-input.tsx";
import { subjectOf } from "../shared/names.tsx";
import { optionFor, practiceIn, practiceOptions } from "../shared/practice-options.ts";
import { sheetPath } from "../shared/sheet-path.ts";

type Sheet = LessonRecord & { id: string };

function sheetOf(code: string): Result<Sheet> {
  const coded = readWorkCode("sheet", code);
  return coded.ok ? recordOf(coded.value) : coded;
}

function newSheet(option: string, rules: HouseRules): Result<Sheet> {
  const assignment = assign({ kind: "boards", count: PRACTICE_ROUNDS, ...practiceIn(option) }, rules);
  if (!assignment.ok) return assignment;
  return sheetOf(makeWorkCode("sheet", makeCode(CLASS_LETTERS, randomWord), assignment.value, randomWord));
}

function rulesIn(query: URLSearchParams): Result<HouseRules> {
  const game = readGame("target-100", Object.fromEntries(query));
  return game.ok ? ok((game.value as TargetGame).rules) : game;
}

function Question({ rules, question, solved }: { rules: HouseRules; question: PaperQuestion; solved: boolean }): VNode {
  const { skill, turn, total, face, multiplier } = question;
  const points = pointsOf(face, multiplier);
  const answer = (value: number): VNode => (solved ? <b>{say(value)}</b> : <span class="blank" />);
  if (isChoiceSkill(skill))
    return (
      <li class="wide">
        {t(
          "You have {total}, with {left, plural, =0 {no roll} one {# more roll} other {# more rolls}} after this one. Take {options}?",
          {
            total,
            left: rules.rolls - turn - 1,
            options: anyOf(rules.multipliers.map((by) => pointsOf(face, by))),
          },
        )}{" "}
        {answer(points)}
      </li>
    );
  return (
    <li>
      <span dir="ltr">
        {skill === "ten-times" ? `${say(face)} × ${say(multiplier)}` : `${say(total)} + ${say(points)}`} ={" "}
        {answer(skill === "ten-times" ? points : plus(total, points))}
      </span>
    </li>
  );
}

function Pages({ sheet }: { sheet: Sheet }): VNode {
  const { id, rules, skill = null, stage = null } = sheet;
  const { questions, boards } = useMemo(() => paperFor(sheet), [id]);
  const asked = (solved: boolean): VNode | false =>
    questions.length > 0 && (
      <ol class="ringed paper-questions">
        {questions.map((question, index) => (
          <Question key={index} rules={rules} question={question} solved={solved} />
        ))}
      </ol>
    );
  const close = t("How close to {target} can you get?", { target: rules.target });
  const subject = subjectOf({ title: null, skill, stage });
  const hasChoices = questions.some((each) => isChoiceSkill(each.skill));
  return (
    <>
      <section class="card pupils-page">
        <div class="row spread name-line">
          <h2>{subject ? say(subject) : close}</h2>
          <p>{t("Name")}</p>
        </div>
        {hasChoices && <p>{t("Get close to {target}, but don't go over.", { target: rules.target })}</p>}
        {asked(false)}
        {subject && <h3>{close}</h3>}
        <Boards rules={rules} boards={boards} />
      </section>
      <section class="card answers-page">
        <h2>{t("Answers to the sheet")}</h2>
        {hasChoices && <p class="soft small">{t("Each choice is the one with the best average score.")}</p>}
        {asked(true)}
        <BoardAnswers boards={boards} />
        <p class="wraps">
          {rich("To print this sheet again, open Practice sheet on the Classroom page, and type <b>{code}</b>.", {
            code: named(spacedCode(id)),
          })}
        </p>
      </section>
    </>
  );
}

/** A link with no code gets new boards, and the address then holds their code. */
export function PracticeSheetPage({ query }: PageProps): VNode {
  const rules = rulesIn(query);
  // They stay in the address, for a skill that is chosen after a stage with rules of its own.
  const own = { rules: rules.ok ? rules.value : STANDARD_RULES };
  const sheet = useMemo((): Result<Sheet> => {
    const code = query.get("code");
    if (code !== null) return sheetOf(code);
    const option = query.has("stage") ? `stage ${query.get("stage")}` : `skill ${query.get("skill")}`;
    const made = rules.ok ? newSheet(option, rules.value) : rules;
    if (made.ok) queueMicrotask(() => rewrite(sheetPath(own, made.value.id)));
    return made;
  }, []);
  const draft = useFormDraft("sheet-code", { code: "" });
  usePage(t("Practice sheet"));
  const shown = sheet.ok ? sheet.value : undefined;
  const option = shown?.skill ? optionFor(shown) : "boards";
  function again({ code = "" }: Fields): void {
    const { rules, id } = accepted(sheetOf(code));
    go(sheetPath({ rules }, id));
    draft.clear();
  }
  return (
    <div class="page narrow prints practice-sheet">
      <h1 class="on-screen">{t("Practice sheet")}</h1>
      <div class="card on-screen">
        <Alert message={!sheet.ok && say(sheet.error.why)} />
        <SelectField
          label={t("Kind")}
          value={option}
          onChange={(chosen) => go(sheetPath({ ...own, ...practiceIn(chosen) }), true)}
          options={[["boards", t("“How close can you get?” boards")], ...practiceOptions()]}
        />
        {shown && (
          <div class="row">
            <PrintButton tone="primary" />
            <Button label={t("New boards")} onClick={() => go(sheetPath({ ...shown, ...own }), true)} />
          </div>
        )}
        <details open={!sheet.ok || draft.isBegun || undefined}>
          <summary>{t("Print an earlier sheet again")}</summary>
          <Form submit={t("Show it")} tone="" onSubmit={again}>
            <Field label={t("The code on its page of answers")}>
              <CodeInput name="code" {...draft.field("code")} />
            </Field>
          </Form>
        </details>
      </div>
      {shown && <Pages sheet={shown} />}
    </div>
  );
}
