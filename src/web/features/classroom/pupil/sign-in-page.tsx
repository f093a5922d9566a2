import "./pupil.css";
import { Fragment, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PupilSignIn } from "../../../../api/classes.ts";
import { useHoldUpdate } from "../../../nav/hold-update.ts";
import { Button } from "../../../ui/button.tsx";
import { Form, TextField, useTask } from "../../../ui/form.tsx";
import { t } from "../../../ui/language.tsx";
import { readAs } from "../../../ui/language-choice.ts";
import { usePage } from "../../../ui/page.tsx";
import { Alert, Waiting } from "../../../ui/states.tsx";
import { useFormDraft } from "../../../ui/use-form-draft.ts";
import { type ClassConnection, useConnection, useFresh } from "../shared/connection.ts";
import { Unopened } from "../shared/unopened.tsx";
import { SignIn } from "./sign-in.ts";
import { sendLeftWork } from "./unsent.ts";
import { CardForm, NameButton } from "./who-fields.tsx";

/** One tap hands the device to another of its pupils. */
export function Sharers({ signIn }: { signIn: SignIn }): VNode {
  const task = useTask();
  return (
    <div class="row keypad sharers">
      {signIn.others.map(({ id, name }) => (
        <NameButton key={id} name={name} run={() => task.run(() => signIn.handOver(id))} />
      ))}
      <Alert message={task.error} />
    </div>
  );
}

export function SomeoneElse({ signIn }: { signIn: SignIn }): VNode {
  return <Button label={t("Someone else's turn")} onClick={() => signIn.askWho()} />;
}

function WhoAreYou({ signIn, view: { cards, locked, typedNames } }: { signIn: SignIn; view: PupilSignIn }): VNode {
  const draft = useFormDraft(`joining:${signIn.id}`, { name: "" });
  const joining = (
    <Form submit={t("Join")} onSubmit={({ name }) => signIn.join({ name, another: true }).then(draft.clear)}>
      {typedNames ? (
        <TextField
          label={t("Your first name")}
          hint={t("Only your class will see it.")}
          name="name"
          required
          {...draft.field("name")}
        />
      ) : (
        <p>{t("You get a new name. If you have joined on another device, ask your teacher for your card instead.")}</p>
      )}
    </Form>
  );
  // Joining again would make a twin, so it is folded away from anyone who may be a pupil already.
  const mayBeKnown = cards || signIn.others.length > 0;
  return (
    <div class="page narrow">
      <h1>{mayBeKnown ? t("Who are you?") : t("Join the class")}</h1>
      <Alert message={signIn.refusal.value} />
      <Sharers signIn={signIn} />
      {cards && <CardForm scans onCard={(card) => signIn.showCard(card)} />}
      {!mayBeKnown && <div class="card">{joining}</div>}
      {mayBeKnown && locked && !cards && <p class="notice">{t("Locked: only this class's pupils get in.")}</p>}
      {mayBeKnown && !locked && (
        <details class="card">
          <summary>{cards ? t("I am new, and have no card") : t("I am new")}</summary>
          {joining}
        </details>
      )}
    </div>
  );
}

/** What each of a pupil's pages is given. */
export interface PupilProps {
  readonly signIn: SignIn;
  readonly pupil: number;
}

interface Props {
  readonly id: string;
  /** One who joins on any other page has not come to the lesson. */
  readonly forLesson?: boolean;
  children(props: PupilProps): VNode;
}

/** Shows a pupil's page once it is known who they are, and asks until then. */
export function SignedIn({ id, forLesson = false, children }: Props): VNode {
  const signIn = useConnection(() => new SignIn(id, forLesson));
  const pupil = signIn.me?.id;
  usePage(t("My class"));
  // A reload would lose the link's card, or go back to the pupil who has just handed the device on.
  useHoldUpdate(signIn.view ? pupil === undefined && signIn.others.length > 0 : signIn.card !== "");
  // It goes first, or the page would ask again what has been answered.
  const [leftWork, setLeftWork] = useState(sendLeftWork);
  useEffect(() => void leftWork?.then(signIn.reload).then(() => setLeftWork(undefined)), []);
  useFresh(() => [sendLeftWork(), signIn.view && signIn.reload()]);
  useEffect(() => (pupil === undefined ? undefined : readAs(`${id} ${pupil}`)), [pupil]);
  if (!signIn.view && !signIn.error && forLesson) return <Waiting>{t("Joining…")}</Waiting>;
  if (!signIn.view) return <Unopened load={signIn} />;
  if (pupil === undefined) return <WhoAreYou signIn={signIn} view={signIn.view} />;
  if (leftWork) return <Waiting>{t("Sending your work…")}</Waiting>;
  return <Fragment key={pupil}>{children({ signIn, pupil })}</Fragment>;
}

/** In place of a pupil's page that cannot be shown. One who is no longer known is asked who they are. */
export function ShutOut({ signIn, load }: { signIn: SignIn; load: ClassConnection<unknown> }): VNode {
  const unknown = load.error?.status === 401;
  useEffect(() => void (unknown && signIn.reload()), [unknown]);
  if (unknown) return <Waiting />;
  return (
    <Unopened load={load}>
      <SomeoneElse signIn={signIn} />
    </Unopened>
  );
}
