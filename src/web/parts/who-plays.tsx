import type { ComponentChildren, VNode } from "preact";
import { at } from "../../core/lists.ts";
import { GAMES } from "../../games/registry.ts";
import { t } from "../ui/language.tsx";
import { choosePlayer, isSameName, playerName } from "./progress.ts";
import { shownName } from "./saved.ts";

/** The seats' own names are the same in every game, and the last game has the most seats. */
export function shownPerson(name: string): string {
  return shownName(at(GAMES, GAMES.length - 1), name);
}

/** One tap hands the device to a brother or sister. */
export function WhoPlays({ names, children }: { names: readonly string[]; children?: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is a group of buttons, but no part of a form
    <div class="row keypad who-plays" role="group" aria-label={t("Who is playing?")}>
      {names.map((name) => {
        const chosen = isSameName(name, playerName());
        return (
          <button
            key={name}
            type="button"
            class={`button slim wraps ${chosen ? "primary" : ""}`}
            aria-pressed={chosen}
            onClick={() => choosePlayer(name)}
          >
            <bdi>{shownPerson(name)}</bdi>
          </button>
        );
      })}
      {children}
    </div>
  );
}
