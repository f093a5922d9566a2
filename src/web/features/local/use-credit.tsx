import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { named } from "../../../core/message.ts";
import type { Game } from "../../../games/game.ts";
import { preferences } from "../../board/preferences.tsx";
import { NewBadge } from "../../parts/badges.tsx";
import type { Bots } from "../../parts/computer-game.ts";
import { progress } from "../../parts/progress.ts";
import { shownName } from "../../parts/saved.ts";
import { useAnswer } from "../../solver/ask.ts";
import { credit, creditFlawless } from "./credit.ts";
import type { LocalPlay } from "./use-local-game.ts";

/** Keeps people's progress in step with a game, unless `key` is null. Returns the badges that the game has earned. */
export function useCredit(game: Game, key: string | null, bots: Bots, { steps, position }: LocalPlay): VNode | null {
  const coached = preferences.value.coach === true;
  useEffect(() => void (key && credit(game, key, bots, coached)), [steps, coached, `${bots}`]);
  const { answer } = useAnswer("review", game, key && position.toMove === null && !game.choice.rules ? steps : null);
  useEffect(() => {
    if (key && answer)
      creditFlawless(
        game,
        key,
        answer.seats.map(({ mistakes, blunders }) => mistakes + blunders),
      );
  }, [answer]);

  const earned = (key && progress.value.accounts[key]?.earned) || [];
  const alone = bots.filter((bot) => !bot).length === 1;
  return earned.length === 0 ? null : (
    <p class="row honours">
      {earned.map(([name, badge]) => (
        <NewBadge
          key={name + badge}
          game={game}
          badge={badge}
          name={alone ? undefined : named(shownName(game, name))}
        />
      ))}
    </p>
  );
}
