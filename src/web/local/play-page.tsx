import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { botName } from "../../people/bots.ts";
import { reviewPath } from "../app/links.ts";
import { go } from "../app/router.ts";
import { type GamePageProps, withGame } from "../app/with-game.tsx";
import { Board } from "../board/board.tsx";
import type { Sitter } from "../board/seat-card.tsx";
import { skinOf } from "../board/skins.ts";
import type { Stage } from "../board/stage.ts";
import { announce } from "../ui/announcer.tsx";
import { usePage } from "../ui/page.ts";
import { Alert } from "../ui/states.tsx";
import { bankedLevel, bankLevels } from "./levels.ts";
import { LocalMenu } from "./local-menu.tsx";
import { saveKey } from "./saved.ts";
import { useBots } from "./use-bots.ts";
import { useLocalGame } from "./use-local-game.ts";
import { useSeats } from "./use-seats.ts";

function LocalBoard({ game, query }: GamePageProps): VNode {
  const practice = query.has("practice");
  const kind = practice ? "practice" : query.has("computer") ? "computer" : null;
  const key = saveKey(game, kind);
  const bots = useSeats(game, key, kind !== null, query.get("seats"));
  const play = useLocalGame(key, game);
  const [stage, setStage] = useState<Stage | null>(null);
  const stuck = useBots(game, bots, play, stage);
  const jacks = practice ? undefined : play.position.jacks;
  usePage(game.name, skinOf(game).mood);

  const sitters = play.names.map((name, seat): Sitter => {
    const bot = botName(bots, seat);
    if (bot) return { name: bot, mine: false, note: bots[seat] };
    return {
      name,
      mine: true,
      level: jacks && bankedLevel(name) + (jacks[seat] ?? 0),
      rename: (typed) => play.rename(seat, typed),
    };
  });

  function restart(): void {
    for (const [seat, { name, mine }] of sitters.entries()) if (mine) bankLevels(name, jacks?.[seat] ?? 0);
    play.restart();
    announce("A new game.");
  }

  const review = (): void =>
    go(
      reviewPath(
        game,
        play.steps,
        sitters.map(({ name }) => name),
      ),
    );

  return (
    <Board
      game={game}
      steps={play.steps}
      seen={play.seen}
      sitters={sitters}
      coachable
      endings={[
        { label: "Play again", enabled: true, run: restart },
        { label: "Review", enabled: true, quiet: true, run: review },
      ]}
      notices={<Alert message={play.problem ?? stuck} />}
      onMove={play.move}
      onSeen={play.see}
      onStage={setStage}
      tools={
        <>
          <span class="tag">Not archived</span>
          <LocalMenu game={game} bots={bots} onRestart={restart} />
        </>
      }
    />
  );
}

export const PlayPage = withGame(LocalBoard);
