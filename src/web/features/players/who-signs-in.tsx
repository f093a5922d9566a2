// An account goes to one of the device's people. A link in an e-mail opens in a tab that may be anybody's.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { named } from "../../../core/message.ts";
import { changeDevice, choosePlayer, device, newId, newPerson, personOf, player } from "../../device/device.ts";
import { isSomebody } from "../../device/guests.ts";
import { freeName, personCalled } from "../../device/people.ts";
import { to } from "../../nav/addresses.ts";
import { accountOf } from "../../net/known.ts";
import { linkTo } from "../../parts/links.tsx";
import { PersonField } from "../../parts/person-field.tsx";
import { everybody } from "../../parts/who-plays.tsx";
import { rich } from "../../ui/language.tsx";

interface Account {
  readonly id?: string;
  readonly name: string;
}

function likelyPerson({ id, name }: Account): string | undefined {
  const people = everybody();
  const holder = people.find((person) => (id ? accountOf(person.id)?.id === id : accountOf(person.id)?.name === name));
  const namesake = people.find((person) => person === personCalled(device.value, name));
  // A link for none of several people is more likely a newcomer's than the last player's.
  return (holder ?? namesake ?? (id && people.length > 1 ? undefined : player.value))?.id;
}

/** The id of the person who is signing in, who may be new, and the field that asks. */
export function useWhoSignsIn(account: Account): [person: string, field: VNode] {
  const [fresh] = useState(newId);
  const [picked, pick] = useState<string | null>(null);
  const person = picked ?? likelyPerson(account) ?? "";
  const replaced = person ? accountOf(person) : null;
  const field = (
    <>
      {device.value.people.some(isSomebody) && <PersonField people={everybody()} value={person} onChange={pick} />}
      {replaced && replaced.id !== account.id && (
        <p class="notice">
          {rich("You are signed in as {player}. Going on signs that player out of this browser, in every tab.", {
            player: named(replaced.name),
          })}{" "}
          {!replaced.hasPassword &&
            person === player.value.id &&
            rich("They have no password, so only a GM's link could bring them back. <link>Set one first</link>.", {
              link: linkTo(to("account")),
            })}
          {!replaced.hasPassword &&
            person !== player.value.id &&
            rich("That account has no password, so only a GM's link could open it again.")}
        </p>
      )}
    </>
  );
  return [person || fresh, field];
}

/** Hands the tab to whoever has just signed in. Someone new takes the account's name. */
export function welcome(person: string, name: string): void {
  changeDevice((draft) => {
    if (!personOf(draft, person)) draft.people.push({ ...newPerson(freeName(draft, name)), id: person });
  });
  choosePlayer(person);
}
