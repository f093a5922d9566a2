import type { VNode } from "preact";
import { HowToPlay } from "../../board/how-to-play.tsx";
import { gamePath, seatingIn } from "../../nav/links.ts";
import { type GamePageProps, withGame } from "../../parts/with-game.tsx";
import { skinOf } from "../../skins/skins.ts";
import { t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.ts";

function RulesOf({ game, query }: GamePageProps): VNode {
  const skin = skinOf(game);

  const title = t("How to play {game}", { game: game.title });
  usePage(title, skin.mood);
  return (
    <div class="page narrow">
      <h1>{title}</h1>
      <HowToPlay game={game} skin={skin} />
      <div class="row">
        <a class="button primary" href={gamePath("play", game, seatingIn(query))}>
          {t("Play {game}", { game: game.title })}
        </a>
        <a href={gamePath("strategy", game)}>{t("See the best strategy")}</a>
      </div>
    </div>
  );
}

export const RulesPage = withGame(RulesOf);
