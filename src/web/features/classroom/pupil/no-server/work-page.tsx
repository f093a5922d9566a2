// A pupil's way through homework with no server: its code, their card, the rounds, and a hand-in.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { readCode, spacedCode } from "../../../../../classroom/codes.ts";
import { CARD_LETTERS, nicknameOf, readCard } from "../../../../../classroom/no-server/card.ts";
import { homeworkIn } from "../../../../../classroom/no-server/own-class.ts";
import type { LessonRecord } from "../../../../../classroom/work.ts";
import { CLASS_LETTERS, readWorkCode } from "../../../../../classroom/work-code.ts";
import { commas, named, type Words } from "../../../../../core/message.ts";
import { ok, type Result } from "../../../../../core/result.ts";
import { Menu } from "../../../../board/menu.tsx";
import { AloudSwitch } from "../../../../board/switches.tsx";
import { to, withQuery } from "../../../../nav/addresses.ts";
import { go, type PageProps, rewrite } from "../../../../nav/router.ts";
import { accepted } from "../../../../ui/accepted.ts";
import { Button } from "../../../../ui/button.tsx";
import { Field } from "../../../../ui/field.tsx";
import { type Fields, Form } from "../../../../ui/form.tsx";
import { rich, say, t } from "../../../../ui/language.tsx";
import { readAs } from "../../../../ui/language-choice.ts";
import { Page } from "../../../../ui/page.tsx";
import { Alert } from "../../../../ui/states.tsx";
import { dateInWords } from "../../../../ui/text.tsx";
import { useFormDraft } from "../../../../ui/use-form-draft.ts";
import { CodeInput } from "../../shared/code-input.tsx";
import { useConnection } from "../../shared/connection.ts";
import { Animal, called } from "../../shared/names.tsx";
import { AllDone, HomeworkBoard } from "../homework-board.tsx";
import { CardForm, NameButton } from "../who-fields.tsx";
import { HandInCard } from "./hand-in-card.tsx";
import { OwnWork } from "./own-work.ts";
import { forgetCard, type Holder, holders, keepCard, latestWork, useTabsHolder } from "./pupils-device.ts";

type Homework = LessonRecord & { id: string };

const pathOf = (work: string): string => withQuery(to("join"), { work });

function showCard(classCode: string, typed: string): Result<Holder> {
  const card = readCard(classCode, typed);
  if (!card.ok) return card;
  keepCard(classCode, readCode(typed));
  return ok({ classCode, ...card.value });
}

function Doing({ homework, holder, onLeave }: { homework: Homework; holder: Holder; onLeave(): void }): VNode {
  const work = useConnection(() => new OwnWork(homework, holder));
  useEffect(() => readAs(`${holder.classCode} ${holder.pupil}`), []);
  const { view, handIn } = work;
  const card = handIn && <HandInCard text={handIn} holder={holder} code={homework.id} />;
  const someoneElse = <Button label={t("Someone else's turn")} onClick={onLeave} />;
  const menu = (
    <Menu title={t("My homework")}>
      {() => (
        <>
          <AloudSwitch />
          {card && (
            <details>
              <summary>{t("Hand in what I have done so far")}</summary>
              {card}
            </details>
          )}
          {someoneElse}
          <Form submit={t("Take me off this device")} tone="" onSubmit={() => [forgetCard(holder), onLeave()]}>
            <p class="soft">{t("Your work stays on this device. Your card brings you back.")}</p>
          </Form>
        </>
      )}
    </Menu>
  );
  return (
    <HomeworkBoard
      view={view}
      acts={work}
      menu={menu}
      warning={work.isUnkept.value && t("This browser will not keep your work. Hand it in before you close this page.")}
    >
      <AllDone view={view} said={t("Your teacher does not have it yet. Give them your hand-in.")}>
        {card}
        <div class="row">
          {someoneElse}
          <a href={to("join")}>{t("Other homework")}</a>
        </div>
      </AllDone>
    </HomeworkBoard>
  );
}

function AtHomework({ homework }: { homework: Homework }): VNode {
  const classCode = homework.id.slice(0, CLASS_LETTERS);
  const [holder, handOver] = useTabsHolder(homework.id);
  useEffect(() => handOver(holder), []);
  if (holder) return <Doing homework={homework} holder={holder} onLeave={() => handOver(undefined)} />;
  return (
    <Page title={t("Who are you?")} narrow>
      <div class="row keypad sharers">
        {holders(classCode).map((each) => (
          <NameButton key={each.pupil} name={nicknameOf(classCode, each.pupil)} run={() => handOver(each)} />
        ))}
      </div>
      <CardForm scans={false} onCard={(card) => handOver(accepted(showCard(classCode, card)))} />
    </Page>
  );
}

const WORK_OFFERED = 4;

function homeworkTyped(typed: string): Homework {
  const code = /[?&]work=(\w*)/.exec(typed)?.[1] ?? typed;
  if (readCode(code).length === CARD_LETTERS)
    throw new Error(t("That looks like the code on your card. Type the homework's code first."));
  if (readWorkCode("sheet", code).ok) throw new Error(t("That is the code of a printed sheet, and not of homework."));
  return accepted(homeworkIn(code));
}

/** A card's link says who is there. Anyone else may be the next child at this device, and is asked after the code. */
function CodeEntry({ query, refusal }: { query: URLSearchParams; refusal: Words | undefined }): VNode {
  const [scanned] = useState(() =>
    query.has("card") ? showCard(query.get("class") ?? "", query.get("card") ?? "") : undefined,
  );
  const [, handOver] = useTabsHolder();
  useLayoutEffect(() => {
    handOver(scanned?.ok ? scanned.value : undefined);
    // The next child must not find the card in the address or the history.
    if (scanned) rewrite(to("join"));
  }, []);
  const draft = useFormDraft("work-code", { code: "" });
  function open({ code = "" }: Fields): void {
    const { id } = homeworkTyped(code);
    draft.clear();
    go(pathOf(id));
  }
  const why = scanned?.ok === false ? scanned.error.why : refusal;
  const name = scanned?.ok && nicknameOf(scanned.value.classCode, scanned.value.pupil);
  return (
    <Page title={t("My homework")} narrow>
      <Alert message={why !== undefined && say(why)} />
      {name && (
        <p class="notice good">
          <Animal name={name} /> {rich("Hello, {name}!", { name: named(called(name)) })}
        </p>
      )}
      <div class="card">
        <Form submit={t("Start")} onSubmit={open}>
          <Field label={t("Homework code")} hint={t("Your teacher gives you this.")}>
            <CodeInput name="code" {...draft.field("code")} />
          </Field>
        </Form>
      </div>
      {latestWork(WORK_OFFERED).map(({ code, pupil, lastStepAt }) => (
        <a key={code + pupil} class="button" href={pathOf(code)}>
          <span class="wraps">
            {rich("Back to {code}", { code: named(spacedCode(code)) })}
            <br />
            <span class="small">
              {say(commas([named(called(nicknameOf(code.slice(0, CLASS_LETTERS), pupil))), dateInWords(lastStepAt)]))}
            </span>
          </span>
        </a>
      ))}
    </Page>
  );
}

export function WorkPage({ query }: PageProps): VNode {
  const homework = query.has("work") ? homeworkIn(query.get("work") ?? "") : undefined;
  return homework?.ok ? (
    <AtHomework homework={homework.value} />
  ) : (
    <CodeEntry query={query} refusal={homework?.error.why} />
  );
}
