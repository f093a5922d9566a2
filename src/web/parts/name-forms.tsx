// Naming yourself, and adding someone else, are two acts. Each has one form, at a board and on the page of progress.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../core/message.ts";
import { changeDevice, device, type Person, personOf } from "../device/device.ts";
import { isGuest, isSomebody } from "../device/guests.ts";
import { join } from "../device/merge.ts";
import { addPerson, personCalled, rename } from "../device/people.ts";
import { shownPerson } from "../device/shown-name.ts";
import { accountOf } from "../net/known.ts";
import { accepted } from "../ui/accepted.ts";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { rich, t } from "../ui/language.tsx";
import { usePause } from "../ui/use-pause.ts";

function foldAway(form: HTMLFormElement): void {
  form.reset();
  const details = form.closest("details");
  details?.removeAttribute("open");
  details?.querySelector("summary")?.focus();
}

/** For what takes the place of the control that had the focus. */
function takeFocus(card: HTMLElement | null): void {
  (card?.querySelector("input") ?? card)?.focus();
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

/** A name proves nothing, so the child says who they are. */
function AreYouThem(props: NamingProps & { other: Person; onNamesake(): void }): VNode {
  const { person, other, onNamed, onOther, onNamesake } = props;
  const ready = usePause(true);
  const names = { name: named(other.name), guest: named(shownPerson(person)) };
  function joinThem(): void {
    changeDevice((draft) => {
      const [guest, them] = [personOf(draft, person.id), personOf(draft, other.id)];
      if (guest && them && guest !== them) join(draft, guest, them);
    });
    onNamed?.();
  }
  const answer = (words: VNode, run: () => void): VNode => (
    <Button look="wraps" label={<span>{words}</span>} aria-disabled={!ready} onClick={() => ready && run()} />
  );
  const hasPlayed = isSomebody(person);
  return (
    <div class="card" role="alert" tabIndex={-1} ref={takeFocus}>
      <p class="wraps">{rich("{name} already plays here. Is that you?", names)}</p>
      {!hasPlayed && answer(rich("Yes, I am {name}", names), joinThem)}
      {/* An account online cannot change hands. */}
      {hasPlayed &&
        !accountOf(person.id) &&
        answer(rich("Yes, and all that {guest} has played is mine", names), joinThem)}
      {hasPlayed && answer(rich("Yes, but leave {guest} as they are", names), () => onOther(other.id))}
      {answer(rich("No, I am another {name}", names), onNamesake)}
    </div>
  );
}

export function NameYourself(props: NamingProps): VNode {
  const { person, autofocus, canBe = () => true, onNamed } = props;
  const [other, setOther] = useState<Person | null>(null);
  const [namesake, setNamesake] = useState(false);

  function submit({ name = "" }: { name?: string }, form: HTMLFormElement): void {
    const same = isGuest(person) ? personCalled(device.value, name) : undefined;
    if (same && !isGuest(same) && canBe(same) && !namesake) {
      setOther(same);
      return;
    }
    accepted(changeDevice((draft) => rename(draft, personOf(draft, person.id) ?? person, name)));
    foldAway(form);
    onNamed?.();
  }

  if (other && !namesake) return <AreYouThem {...props} other={other} onNamesake={() => setNamesake(true)} />;
  const account = accountOf(person.id);
  const online = { player: named(account?.name ?? "") };
  const hint = !account
    ? t("Your games, badges and levels stay yours.")
    : isGuest(person)
      ? t("Online, this player is {player}. If that is not you, add yourself as someone new.", online)
      : t("This is your name on this device. Online you stay {player}, unless a GM renames you.", online);
  return isGuest(person) ? (
    <div class="card" key={namesake} ref={namesake ? takeFocus : undefined}>
      <Form submit={t("That's me")} onSubmit={submit}>
        <TextField
          label={t("What is your name?")}
          hint={other ? t("Add a letter or a number, so that you can be told apart.") : hint}
          name="name"
          required
          defaultValue={other ? `${other.name} ` : ""}
          autofocus={autofocus}
        />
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
