import type { VNode } from "preact";
import { named } from "../../core/message.ts";
import { choosePlayer, device, player } from "../device/device.ts";
import { shownPerson } from "../device/shown-name.ts";
import { accountOf } from "../net/known.ts";
import { Button } from "../ui/button.tsx";
import { rich } from "../ui/language.tsx";

/** The device's other people who are signed in online, or those of them `among` these players. */
export function OtherAccounts({ among }: { among?: readonly (string | undefined)[] }): VNode | null {
  const others = device.value.people.filter(({ id }) => {
    const account = id !== player.value.id && accountOf(id);
    return account && (among?.includes(account.id) ?? true);
  });
  return others.length === 0 ? null : (
    <div class="row">
      {others.map((person) => (
        <Button
          key={person.id}
          look="slim wraps"
          label={<span>{rich("Play as {name}", { name: named(shownPerson(person)) })}</span>}
          onClick={() => choosePlayer(person.id)}
        />
      ))}
    </div>
  );
}
