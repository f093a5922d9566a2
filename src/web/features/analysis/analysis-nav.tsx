import type { VNode } from "preact";
import type { Game } from "../../../games/game.ts";
import { GAMES } from "../../../games/registry.ts";
import { gamePath } from "../../nav/links.ts";
import { t } from "../../ui/language.tsx";

export function AnalysisNav({ game, page }: { game: Game; page: "explore" | "strategy" }): VNode {
  return (
    <nav class="row" aria-label={t("Perfect play")}>
      {page === "explore" ? (
        <a href={gamePath("strategy", game)}>{t("Strategy chart")}</a>
      ) : (
        <a href={gamePath("explore", game)}>{t("Explorer")}</a>
      )}
      {GAMES.filter(({ id }) => id !== game.id).map((other) => (
        <a key={other.id} href={gamePath(page, other)}>
          {t("The same for {game}", { game: other.title })}
        </a>
      ))}
    </nav>
  );
}
