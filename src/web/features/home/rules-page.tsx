import type { VNode } from "preact";
import { HowToPlay } from "../../board/how-to-play.tsx";
import { gamePath, seatingIn } from "../../nav/links.ts";
import { type GamePageProps, withGame } from "../../parts/with-game.tsx";
import { skinOf } from "../../skins/skins.ts";
import { t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";

function RulesOf({ game, query }: GamePageProps): VNode {
  const skin = skinOf(game);

  return (
    <Page title={t("How to play {game}", { game: game.title })} mood={skin.mood} narrow>
      <HowToPlay game={game} skin={skin} />
      <div class="row">
        <a class="button primary" href={gamePath("play", game, seatingIn(query))}>
          {t("Play {game}", { game: game.title })}
        </a>
        <a href={gamePath("strategy", game)}>{t("See the best strategy")}</a>
      </div>
    </Page>
  );
}

export const RulesPage = withGame(RulesOf);
