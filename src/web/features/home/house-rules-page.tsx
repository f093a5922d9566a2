import type { VNode } from "preact";
import type { Game } from "../../../games/game.ts";
import { GAMES } from "../../../games/registry.ts";
import { switchesToShare } from "../../board/switch-links.ts";
import { gamePath, seatingIn } from "../../nav/links.ts";
import { type PageProps, rewrite } from "../../nav/router.ts";
import { useHouseRules } from "../../parts/use-house-rules.tsx";
import { skinOf } from "../../skins/skins.ts";
import { t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { CopyLink } from "../../ui/share.tsx";
import { NotFound } from "../../ui/states.tsx";

function HouseRules({ standard, query }: { standard: Game; query: URLSearchParams }): VNode {
  const seating = seatingIn(query);
  const { chosen, form } = useHouseRules(standard, query, (game) => rewrite(gamePath("houseRules", game, seating)));
  return (
    <Page title={t("House rules")} mood={skinOf(standard).mood} narrow>
      <section class="card">{form}</section>
      {chosen.ok && (
        <div class="row">
          <a class="button primary" href={gamePath("play", chosen.value, seating)}>
            {t("Play {game}", { game: chosen.value.title })}
          </a>
          <a href={gamePath("rules", chosen.value, seating)}>{t("How to play")}</a>
          <CopyLink
            label={t("Copy a link to these rules")}
            path={gamePath("houseRules", chosen.value, { ...seating, ...switchesToShare() })}
          />
        </div>
      )}
    </Page>
  );
}

/** Unlike the other pages about a game, it opens with rules that cannot be played, so that they can be mended. */
export function HouseRulesPage({ params, query }: PageProps): VNode {
  const game = GAMES.find(({ id }) => id === params.game);
  return game?.houseRules ? <HouseRules standard={game} query={query} /> : <NotFound />;
}
