import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ClassFacts } from "../../../../api/term.ts";

import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { handOverClasses } from "../../../migrations/classes.ts";
import { inFull, to } from "../../../nav/addresses.ts";
import { go } from "../../../nav/router.ts";
import { api } from "../../../net/addresses.ts";
import { get, post } from "../../../net/api.ts";
import { Button } from "../../../ui/button.tsx";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { type Fields, Form, SelectField, useTask } from "../../../ui/form.tsx";
import { Say, say, t } from "../../../ui/language.tsx";
import { LinkField, QrCode } from "../../../ui/share.tsx";
import { Alert } from "../../../ui/states.tsx";
import { recall, remember } from "../../../ui/storage.ts";
import { dateInWords } from "../../../ui/text.tsx";
import { useAsked } from "../../../ui/use-asked.ts";
import type { Plan } from "./plans.ts";
import { titleOf } from "./private-page.tsx";
import { startClass } from "./start-class.ts";

/** Undefined until they have come. */
function useMyClasses(): { classes: readonly ClassFacts[] | undefined; reload(): void } {
  const { answer: data, askAgain: reload } = useAsked("classes", async () => {
    await handOverClasses({ recall, remember }, (id) => post("/classes/:id/keeping", { id }, {}));
    return get(api("/classes"));
  });
  return { classes: data?.classes, reload };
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
              "This link opens all your classes on any device. Keep a copy, since it is the only way back if this browser forgets you. Show it to nobody.",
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
              {t("The old link stops working, and every other device is shut out until it opens the new one.")}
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

export function MyClasses(): VNode | null {
  const { classes = [], reload } = useMyClasses();
  if (classes.length === 0) return null;
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t("My classes")}</h2>
        <KeyButton onForgotten={reload} />
      </div>
      <ul class="list">
        {classes.map((each) => (
          <li key={each.id} class="row spread">
            <span class="wraps">
              <a href={to("classroom", each)}>
                <Say words={titleOf(each)} />
              </a>
              <br />
              <span class="soft small">
                {t("{size, plural, one {# pupil} other {# pupils}}. {rules}. Started {started}, kept until {until}.", {
                  size: each.size,
                  rules: describeRules(each.rules),
                  started: dateInWords(each.createdAt),
                  until: dateInWords(each.expiresAt),
                })}
              </span>
            </span>
            <span class="row">
              <a href={to("classDesk", each)}>{t("Desk")}</a>
              <a href={to("report", each)}>{t("Report")}</a>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function TeachIt({ plan: { rules, adding } }: { plan: Plan }): VNode {
  const { classes = [] } = useMyClasses();
  async function start({ to: chosen }: Fields): Promise<void> {
    const id = chosen || (await startClass(rules)).id;
    const { beat } = await get(api("/classes/:id/teacher", { id }));
    await post("/classes/:id/teacher", { id }, { act: "next-lesson", beat, rules, adding });
    go(to("classroom", { id }));
  }
  return (
    <Form submit={t("Start this lesson")} onSubmit={start}>
      {classes.length > 0 && (
        <SelectField
          label={t("With which class?")}
          name="to"
          options={[...classes.map((each) => [each.id, say(titleOf(each))] as const), ["", t("A new class")]]}
        />
      )}
    </Form>
  );
}
