import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { named } from "../../../core/message.ts";
import type { Game } from "../../../games/game.ts";
import { device, personOf, player } from "../../device/device.ts";
import { botsAt } from "../../device/saves.ts";
import { shownName } from "../../device/shown-name.ts";
import { NewBadge } from "../../parts/badges.tsx";
import { useAnswer } from "../../solver/ask.ts";
import { creditFlawless } from "./credit.ts";
import type { LocalPlay } from "./use-local-game.ts";

/** Notes the coach, has a finished game reviewed for its badge, and returns the badges that the game has earned. */
export function useHonours(game: Game, { save, steps, position, change }: LocalPlay, counts: boolean): VNode | null {
  const over = position.toMove === null;
  const coached = player.value.settings.coach && steps.length > 0 && !over;
  useEffect(() => {
    if (coached) change((_, stored) => Object.assign(stored, { coached }));
  }, [steps, coached]);
  const { answer } = useAnswer("review", game, counts && over && !game.choice.rules ? steps : null);
  useEffect(() => {
    const faults = answer?.seats.map(({ mistakes, blunders }) => mistakes + blunders);
    if (faults) change((draft, stored) => creditFlawless(draft, stored, game, faults));
  }, [answer]);

  const alone = botsAt(save).filter((bot) => !bot).length === 1;
  return save.earned.length === 0 ? null : (
    <p class="row honours">
      {save.earned.map(([id, badge]) => (
        <NewBadge
          key={id + badge}
          game={game}
          badge={badge}
          name={alone ? undefined : named(shownName(game, personOf(device.value, id)?.name ?? ""))}
        />
      ))}
    </p>
  );
}
