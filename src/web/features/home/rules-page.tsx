import type { VNode } from "preact";
import { gamePath, seatingIn } from "../../nav/links.ts";
import { type GamePageProps, withGame } from "../../parts/with-game.tsx";
import { skinOf } from "../../skins/skins.ts";
import { usePage } from "../../ui/page.ts";
import { Alert, Waiting } from "../../ui/states.tsx";
import { useModule } from "../../ui/use-module.ts";

function RulesOf({ game, query }: GamePageProps): VNode {
  const skin = skinOf(game);
  const { value: Rules, failed } = useModule(skin.loadRules);
  usePage(`How to play ${game.name}`, skin.mood);
  return (
    <div class="page narrow">
      <h1>How to play {game.name}</h1>
      {failed && <Alert message="The rules could not be loaded. Check your connection and reload." />}
      {Rules ? <Rules game={game} /> : !failed && <Waiting />}
      <div class="row">
        <a class="button primary" href={gamePath("play", game, seatingIn(query))}>
          Play {game.name}
        </a>
        <a href={gamePath("strategy", game)}>See the best strategy</a>
      </div>
    </div>
  );
}

export const RulesPage = withGame(RulesOf);
