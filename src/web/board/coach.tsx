import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { percent } from "../../analysis/figures.ts";
import type { Advice } from "../../analysis/odds.ts";
import type { Game } from "../../games/game.ts";
import type { Asked } from "../solver/ask.ts";
import { announce } from "../ui/announcer.tsx";
import { Icon } from "../ui/icon.tsx";
import { msg, rich, say, t } from "../ui/language.tsx";

export function Options({
  game,
  advice: { options = {}, best },
}: {
  game: Game;
  advice: Pick<Advice, "options" | "best">;
}): VNode {
  return (
    <span class="options">
      {Object.entries(options).map(([move, chance]) => {
        const values = { move: game.narrator.moveName(move), chance: percent(chance, 0) };
        return (
          <span key={move} class={move === best ? "tag bright" : "tag"}>
            {move === best && <Icon name="check" />}{" "}
            {move === best
              ? rich("{move}: <unseen>chance </unseen>{chance}<unseen>, the best. </unseen>", values)
              : rich("{move}: <unseen>chance </unseen>{chance}<unseen>. </unseen>", values)}
          </span>
        );
      })}
    </span>
  );
}

export interface CoachProps {
  readonly game: Game;
  readonly asked: Asked<Advice>;
  /** The player works the totals out, and a reason would give them away. */
  readonly chancesOnly: boolean;
}

export function Coach({ game, asked: { answer }, chancesOnly }: CoachProps): VNode {
  const reason = (!chancesOnly && answer?.reason) || "";
  useEffect(() => {
    if (!answer?.best || !answer.options) return;
    const chances = Object.entries(answer.options)
      .map(([move, chance]) =>
        msg("{chance} with {move}", { chance: percent(chance, 0), move: game.narrator.moveName(move) }),
      )
      .reduce((earlier, next) => msg("{earlier}, and {next}", { earlier, next }));
    const best = game.narrator.moveName(answer.best);
    announce(t("Coach: {best}. {reason} Your chances: {chances}.", { best, reason, chances }));
  }, [answer]);
  if (!answer) return <span class="coach">{t("The coach is thinking…")}</span>;
  return (
    <span class="coach">
      <Options game={game} advice={answer} />
      {say(reason)}
    </span>
  );
}
