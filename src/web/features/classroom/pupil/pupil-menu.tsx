import type { VNode } from "preact";
import { at } from "../../../../core/lists.ts";
import type { Words } from "../../../../core/message.ts";
import { describeRules } from "../../../../games/target-100/rule-text.ts";
import { Menu } from "../../../board/menu.tsx";
import { AloudSwitch } from "../../../board/switches.tsx";
import { to } from "../../../nav/addresses.ts";
import { Form } from "../../../ui/form.tsx";
import { Say, say, t } from "../../../ui/language.tsx";
import { tellLesson } from "../shared/names.tsx";
import type { SignIn } from "./sign-in.ts";
import { SomeoneElse } from "./sign-in-page.tsx";

export function HomeworkLinks({ signIn: { id, view } }: { signIn: SignIn }): VNode {
  const owed = [...(view?.lastSums ?? []), ...(view?.homework ?? [])];
  const labels = owed.map((homework) => tellLesson({ ...homework, at: homework.dueAt }));
  const hasTwin = (label: Words): boolean => labels.filter((other) => say(other) === say(label)).length > 1;
  return (
    <>
      {owed.map((homework, index) => (
        <a key={homework.id} class="button slim" href={to("homework", { id, lesson: homework.id })}>
          <span class="wraps">
            <Say words={at(labels, index)} />
            {hasTwin(at(labels, index)) && <small> ({say(describeRules(homework.rules))})</small>}
          </span>
        </a>
      ))}
    </>
  );
}

export function PupilMenu({ signIn }: { signIn: SignIn }): VNode {
  const { me } = signIn;
  return (
    <Menu title={t("My class")}>
      {() => (
        <>
          <AloudSwitch />
          <HomeworkLinks signIn={signIn} />
          {(signIn.view?.cards || signIn.others.length > 0) && <SomeoneElse signIn={signIn} />}
          {me?.hasCard && (
            <Form submit={t("Take me off this device")} tone="" onSubmit={() => signIn.forget(me.id)}>
              <p class="soft">{t("Your work is safe. Your card brings you back.")}</p>
            </Form>
          )}
        </>
      )}
    </Menu>
  );
}
