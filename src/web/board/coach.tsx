import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { percent } from "../../analysis/figures.ts";
import type { Advice } from "../../analysis/odds.ts";
import type { Game } from "../../games/game.ts";
import { type Asked, SOLVER_MISSING } from "../solver/ask.ts";
import { announce } from "../ui/announcer.tsx";
import { Icon } from "../ui/icon.tsx";

export function Options({
  game,
  advice: { options = {}, best },
}: {
  game: Game;
  advice: Pick<Advice, "options" | "best">;
}): VNode {
  return (
    <span class="options">
      {Object.entries(options).map(([move, chance]) => (
        <span key={move} class={move === best ? "tag bright" : "tag"}>
          {move === best && <Icon name="check" />} {game.narrator.moveName(move)}: <span class="unseen">chance </span>
          {percent(chance, 0)}
          <span class="unseen">{move === best ? ", the best. " : ". "}</span>
        </span>
      ))}
    </span>
  );
}

export function Coach({ game, asked: { answer, failed } }: { game: Game; asked: Asked<Advice> }): VNode {
  useEffect(() => {
    if (!answer?.best) return;
    const chances = Object.entries(answer.options ?? {}).map(
      ([move, chance]) => `${percent(chance, 0)} with ${game.narrator.moveName(move)}`,
    );
    announce(
      `Coach: ${game.narrator.moveName(answer.best)}. ${answer.reason} Your chances: ${chances.join(", and ")}.`,
    );
  }, [answer]);
  if (!answer) return <span class="coach">{failed ? SOLVER_MISSING : "The coach is thinking…"}</span>;
  return (
    <span class="coach">
      <Options game={game} advice={answer} />
      {answer.reason}
    </span>
  );
}
