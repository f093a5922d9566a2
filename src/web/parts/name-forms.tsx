// Naming yourself, and adding someone else, are two acts. Each has one form, at a board and on the page of progress.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../core/message.ts";
import type { Result } from "../../core/result.ts";
import { changeDevice, device, type Person, personOf } from "../device/device.ts";
import { isGuest, isSomebody } from "../device/guests.ts";
import { join } from "../device/merge.ts";
import { addPerson, personCalled, rename } from "../device/people.ts";
import { shownPerson } from "../device/shown-name.ts";
import { accountOf } from "../net/known.ts";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { rich, say, t } from "../ui/language.tsx";
import { usePause } from "../ui/use-pause.ts";

function accepted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(say(result.error.why));
  return result.value;
}

function foldAway(form: HTMLFormElement): void {
  form.reset();
  const details = form.closest("details");
  details?.removeAttribute("open");
  details?.querySelector("summary")?.focus();
}

function Folded({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <details class="card">
      <summary>{title}</summary>
      {children}
    </details>
  );
}

interface NamingProps {
  readonly person: Person;
  readonly autofocus?: boolean;
  /** Whether this person could take over from them here. */
  canBe?(other: Person): boolean;
  onNamed?(): void;
  /** A guest has given the name of someone who is here already. */
  onOther(id: string): void;
}

function WasItThem({ person, other, onNamed, onOther }: NamingProps & { other: Person }): VNode {
  const ready = usePause(true);
  const names = { name: named(other.name), guest: named(shownPerson(person)) };
  function joinThem(): void {
    changeDevice((draft) => {
      const [guest, them] = [personOf(draft, person.id), personOf(draft, other.id)];
      if (guest && them && guest !== them) join(draft, guest, them);
    });
    onNamed?.();
  }
  return (
    <div class="card" role="alert">
      <p>{rich("{name} already plays here. Was it {name} who played as {guest}?", names)}</p>
      <div class="row">
        <Button
          look="wraps"
          label={<span>{rich("Yes, give it all to {name}", names)}</span>}
          aria-disabled={!ready}
          onClick={() => ready && joinThem()}
        />
        <Button look="primary" label={t("No, that was someone else")} autofocus onClick={() => onOther(other.id)} />
      </div>
    </div>
  );
}

export function NameYourself(props: NamingProps): VNode {
  const { person, autofocus, canBe = () => true, onNamed, onOther } = props;
  const [other, setOther] = useState<Person | null>(null);

  function submit({ name = "" }: { name?: string }, form: HTMLFormElement): void {
    const same = isGuest(person) ? personCalled(device.value, name) : undefined;
    if (same && !isGuest(same) && canBe(same)) {
      if (isSomebody(person) && !accountOf(person.id)) setOther(same);
      else onOther(same.id);
      return;
    }
    accepted(changeDevice((draft) => rename(draft, personOf(draft, person.id) ?? person, name)));
    foldAway(form);
    onNamed?.();
  }

  if (other) return <WasItThem {...props} other={other} />;
  const hint = t("Your games, badges and levels stay yours.");
  return isGuest(person) ? (
    <div class="card">
      <Form submit={t("That's me")} onSubmit={submit}>
        <TextField label={t("What is your name?")} hint={hint} name="name" required autofocus={autofocus} />
      </Form>
    </div>
  ) : (
    <Folded title={t("Change my name")}>
      <Form submit={t("Change it")} onSubmit={submit}>
        <TextField label={t("My new name")} hint={hint} name="name" required />
      </Form>
    </Folded>
  );
}

export function AddSomeone({ onAdded }: { onAdded(id: string): void }): VNode {
  function submit({ name = "" }: { name?: string }, form: HTMLFormElement): void {
    const { id } = accepted(changeDevice((draft) => addPerson(draft, name)));
    foldAway(form);
    onAdded(id);
  }
  return (
    <Folded title={t("Someone new wants a turn")}>
      <Form submit={t("Add them")} onSubmit={submit}>
        <TextField label={t("Their name")} name="name" required />
      </Form>
    </Folded>
  );
}
