import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TeacherView } from "../../../../api/classes.ts";
import type { MyClasses as Answer } from "../../../../api/term.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { handOverClasses } from "../../../migrations/classes.ts";
import { inFull, to } from "../../../nav/addresses.ts";
import { go } from "../../../nav/router.ts";
import { api } from "../../../net/addresses.ts";
import { get, post } from "../../../net/api.ts";
import { lastDayInWords } from "../../../parts/last-day.ts";
import { Button } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/confirm.tsx";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { SelectField } from "../../../ui/field.tsx";
import { type Fields, Form, useTask } from "../../../ui/form.tsx";
import { Say, say, t } from "../../../ui/language.tsx";
import { LinkField, QrCode } from "../../../ui/share.tsx";
import { Alert } from "../../../ui/states.tsx";
import { recall, remember } from "../../../ui/storage.ts";
import { dateInWords } from "../../../ui/text.tsx";
import { useAsked } from "../../../ui/use-asked.ts";
import { useFresh } from "../shared/connection.ts";
import { Ending } from "./ending.tsx";
import { mayStart, NoNewClass } from "./may-start.tsx";
import type { Plan } from "./plans.ts";
import { titleOf } from "./private-page.tsx";
import { Recoveries } from "./recoveries.tsx";
import { startClass } from "./start-class.ts";

type Mine = Pick<Answer, "classes" | "invitedAs" | "recoveries">;

async function readMyClasses(): Promise<Mine> {
  await handOverClasses({ recall, remember }, (id) => post("/classes/:id/keeping", { id }, {}));
  const answer = await get(api("/classes"));
  mayStart.value = answer.mayStart;
  return answer;
}

function useMyClasses(): Mine & { reload(): void } {
  const { answer, askAgain: reload } = useAsked("classes", readMyClasses);
  useFresh(reload);
  return { classes: [], invitedAs: null, recoveries: [], ...answer, reload };
}

export function KeyButton({ onForgotten }: { onForgotten(): void }): VNode {
  const [key, setKey] = useState<string | null>(null);
  const task = useTask();
  async function act(name: "show" | "replace" | "forget"): Promise<string | null> {
    const answer = await post("/classes/key", {}, { act: name });
    setKey(answer.key);
    return answer.key;
  }
  // After a lost answer, the link on show may be one that no longer works.
  const replace = (): Promise<unknown> =>
    act("replace").catch(async (error: unknown) => {
      if ((await act("show")) === key) throw error;
    });
  const link = `${inFull(to("teachersKey"))}#${key}`;
  return (
    <>
      <Button
        look="slim"
        label={t("My teacher's key")}
        aria-haspopup="dialog"
        onClick={() => task.run(() => act("show"))}
      />
      <Alert message={task.error} />
      {key && (
        <Dialog title={t("My teacher's key")} onClose={() => setKey(null)}>
          <p>
            {t(
              "This link opens all your classes on any device. Keep a copy, in case this browser forgets you. Show it to nobody.",
            )}
          </p>
          <LinkField label={t("Link with your key")} url={link} />
          <details>
            <summary>{t("Show it as a QR code")}</summary>
            <QrCode text={link} />
          </details>
          <div class="row">
            <ConfirmButton
              label={t("Replace the key")}
              question={t("Replace your key?")}
              yes={t("Replace it")}
              run={replace}
            >
              {t("The old link stops working, and every other device is shut out until it opens the new one.")}{" "}
              {t("Any colleagues whom you have let in are put out, and need new links.")}
            </ConfirmButton>
            <ConfirmButton
              label={t("Forget it on this device")}
              question={t("Forget your key here?")}
              yes={t("Forget it")}
              run={() => act("forget").then(onForgotten)}
            >
              {t("Your classes stay, but only the link opens them again. Copy it first.")}
            </ConfirmButton>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function MyClasses(): VNode {
  const { classes, invitedAs, recoveries, reload } = useMyClasses();
  if (classes.length === 0 && !invitedAs) return <Recoveries recoveries={recoveries} />;
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t("My classes")}</h2>
        <KeyButton onForgotten={reload} />
      </div>
      <Recoveries recoveries={recoveries} />
      {classes.length === 0 && (
        <p class="soft">{t("None yet. Save a copy of your key, since only this browser has it.")}</p>
      )}
      <ul class="list">
        {classes.map((each) => (
          <li key={each.id} class="row spread">
            <span class="wraps">
              <a href={to("classroom", each)}>
                <Say words={titleOf(each)} />
              </a>{" "}
              {!each.isOwner && <span class="tag">{t("A colleague's")}</span>}
              <br />
              <span class="soft small">
                {t("{size, plural, one {# pupil} other {# pupils}}. {rules}. Started {started}, kept until {until}.", {
                  size: each.size,
                  rules: describeRules(each.rules),
                  started: dateInWords(each.createdAt),
                  until: lastDayInWords(each),
                })}
              </span>
            </span>
            <span class="row">
              <a href={to("classDesk", each)}>{t("Desk")}</a>
              <a href={to("report", each)}>{t("Report")}</a>
            </span>
            <Ending facts={each} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function TeachIt({ plan: { rules, adding } }: { plan: Plan }): VNode {
  const { classes, reload } = useMyClasses();
  const [running, setRunning] = useState<TeacherView | null>(null);
  const task = useTask();
  const readClass = (id: string): Promise<TeacherView> => get(api("/classes/:id/teacher", { id }));
  async function start({ id, beat }: TeacherView): Promise<void> {
    await post("/classes/:id/teacher", { id }, { act: "next-lesson", beat, rules, adding });
    go(to("classroom", { id }));
  }
  async function choose({ to: chosen }: Fields): Promise<void> {
    // A press before the list has come is no wish for one more class.
    if (chosen === undefined && (await readMyClasses()).classes.length > 0) return reload();
    const view = await readClass(chosen || (await startClass(rules)).id);
    return view.startedAt ? setRunning(view) : start(view);
  }
  function endAndStart(id: string): void {
    setRunning(null);
    task.run(() => readClass(id).then(start));
  }
  if (!mayStart.value && classes.length === 0) return <NoNewClass />;
  const fresh = mayStart.value ? [["", t("A new class")] as const] : [];
  return (
    <>
      <Form submit={t("Start this lesson")} onSubmit={choose}>
        {classes.length > 0 && (
          <SelectField
            label={t("With which class?")}
            name="to"
            options={[...classes.map((each) => [each.id, say(titleOf(each))] as const), ...fresh]}
          />
        )}
        <Alert message={task.error} />
      </Form>
      {running?.startedAt && (
        <Confirm
          question={t("End the lesson of {date}?", { date: dateInWords(running.startedAt) })}
          no={t("No, go back")}
          yes={t("Start the lesson")}
          onNo={() => setRunning(null)}
          onYes={() => endAndStart(running.id)}
        >
          {t("The lesson in hand ends, and stays in the report.")}
        </Confirm>
      )}
    </>
  );
}
