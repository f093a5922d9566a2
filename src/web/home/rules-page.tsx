import type { VNode } from "preact";
import type { Game } from "../../games/game.ts";
import { findGame } from "../../games/registry.ts";
import type { PageProps } from "../app/router.ts";
import { skinOf } from "../board/skins.ts";
import { usePage } from "../ui/page.ts";
import { Alert, NotFound, Waiting } from "../ui/states.tsx";
import { useModule } from "../ui/use-module.ts";

function RulesOf({ game, search }: { game: Game; search: string }): VNode {
  const skin = skinOf(game);
  const { value: Rules, failed } = useModule(skin.loadRules);
  usePage(`How to play ${game.name}`, skin.mood);
  return (
    <div class="page narrow">
      <h1>How to play {game.name}</h1>
      {failed && <Alert message="The rules could not be loaded. Check your connection and reload." />}
      {Rules ? <Rules game={game} /> : !failed && <Waiting />}
      <div class="row">
        <a class="button primary" href={`/play/${game.id}${search}`}>
          Play {game.name}
        </a>
      </div>
    </div>
  );
}

export function RulesPage({ params }: PageProps): VNode {
  const game = findGame({ game: params.game ?? "" });
  return game.ok ? <RulesOf game={game.value} search={location.search} /> : <NotFound what="game" />;
}
