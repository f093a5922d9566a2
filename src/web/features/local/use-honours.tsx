import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { named } from "../../../core/message.ts";
import type { Game, Step } from "../../../games/game.ts";
import { changeDevice, device, personOf, player, type Save } from "../../device/device.ts";
import { botsAt, saveAt } from "../../device/saves.ts";
import { shownName } from "../../device/shown-name.ts";
import { ask } from "../../solver/ask.ts";
import { useModule } from "../../ui/use-module.ts";
import { creditFlawless } from "./credit.ts";
import type { LocalPlay } from "./use-local-game.ts";

const loadBadges = (): Promise<typeof import("../../parts/badges.tsx")> => import("../../parts/badges.tsx");

/** The badge goes to those who finished the game, even if the next has begun by the time that the solver answers. */
async function review(game: Game, finished: Save, steps: readonly Step[]): Promise<void> {
  const faults = (await ask("review", game, steps)).seats.map(({ mistakes, blunders }) => mistakes + blunders);
  changeDevice((draft) => {
    const stored = saveAt(draft, finished);
    creditFlawless(draft, stored?.moves === finished.moves ? stored : { ...finished, earned: [] }, game, faults);
  });
}

/** Notes the coach, has a finished game reviewed for its badge, and returns the badges that the game has earned. */
export function useHonours(game: Game, { save, steps, position, change }: LocalPlay, counts: boolean): VNode | null {
  const over = position.toMove === null;
  const coached = player.value.settings.coach && steps.length > 0 && !over;
  useEffect(() => {
    if (coached) change((_, stored) => Object.assign(stored, { coached }));
  }, [steps, coached]);
  useEffect(() => {
    if (counts && over && !game.choice.rules) review(game, save, steps).catch(() => {});
  }, [steps]);

  const alone = botsAt(save).filter((bot) => !bot).length === 1;
  const badges = useModule(save.earned.length > 0 ? loadBadges : undefined).value;
  return !badges || save.earned.length === 0 ? null : (
    <p class="row honours">
      {save.earned.map(([id, badge]) => (
        <badges.NewBadge
          key={id + badge}
          id={badge}
          title={badges.badgesOf(game)[badge]}
          name={alone ? undefined : named(shownName(game, personOf(device.value, id)?.name ?? ""))}
        />
      ))}
    </p>
  );
}
