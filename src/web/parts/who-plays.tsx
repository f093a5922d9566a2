import type { ComponentChildren, VNode } from "preact";
import { choosePlayer, device, type Person, player } from "../device/device.ts";
import { isSomebody } from "../device/guests.ts";
import { shownPerson } from "../device/shown-name.ts";
import { t } from "../ui/language.tsx";

/** All who can be chosen to play. */
export function everybody(): Person[] {
  return device.value.people.filter((person) => isSomebody(person) || person === player.value);
}

interface Props {
  readonly people: readonly Person[];
  readonly children?: ComponentChildren;
  /** In place of handing over the whole device. */
  onChoose?(id: string): void;
}

/** One tap hands the device to a brother or sister. */
export function WhoPlays({ people, children, onChoose }: Props): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is a group of buttons, but no part of a form
    <div class="row keypad who-plays" role="group" aria-label={t("Who is playing?")}>
      {people.map((person) => {
        const chosen = onChoose ? undefined : person === player.value;
        return (
          <button
            key={person.id}
            type="button"
            class={`button slim wraps ${chosen ? "primary" : ""}`}
            aria-pressed={chosen}
            onClick={() => (onChoose ?? choosePlayer)(person.id)}
          >
            <bdi>{shownPerson(person)}</bdi>
          </button>
        );
      })}
      {children}
    </div>
  );
}
