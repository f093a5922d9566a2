import type { VNode } from "preact";
import type { Game } from "../../games/game.ts";
import { findGame } from "../../games/registry.ts";
import type { PageProps } from "../app/router.ts";
import { Board } from "../board/board.tsx";
import { Menu } from "../board/menu.tsx";
import { skinOf } from "../board/skins.ts";
import { announce } from "../ui/announcer.tsx";
import { usePage } from "../ui/page.ts";
import { Alert, NotFound } from "../ui/states.tsx";
import { bankedLevel } from "./levels.ts";
import { useLocalGame } from "./use-local-game.ts";

function LocalBoard({ game }: { game: Game }): VNode {
  const play = useLocalGame(`game:${game.id}`, game);
  const { jacks } = play.position;
  usePage(game.name, skinOf(game).mood);

  function restart(): void {
    play.restart();
    announce("A new game.");
  }

  return (
    <Board
      game={game}
      steps={play.steps}
      seen={play.seen}
      sitters={play.names.map((name, seat) => ({
        name,
        mine: true,
        level: jacks && bankedLevel(name) + (jacks[seat] ?? 0),
        rename: (typed) => play.rename(seat, typed),
      }))}
      endings={[{ label: "Play again", enabled: true, run: restart }]}
      notices={<Alert message={play.problem} />}
      onMove={play.move}
      onSeen={play.see}
      tools={
        <>
          <span class="tag">Not archived</span>
          <Menu title="This game">
            {(close) => (
              <>
                <p class="soft">This game is kept on this device alone, and its rolls are not archived.</p>
                <div class="row">
                  <button
                    type="button"
                    class="button"
                    onClick={() => {
                      restart();
                      close();
                    }}
                  >
                    Start a new game
                  </button>
                  <a href={`/rules/${game.id}`}>How to play</a>
                </div>
              </>
            )}
          </Menu>
        </>
      }
    />
  );
}

export function PlayPage({ params }: PageProps): VNode {
  const game = findGame({ game: params.game ?? "" });
  return game.ok ? <LocalBoard game={game.value} /> : <NotFound what="game" />;
}
