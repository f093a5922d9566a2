import "./home.css";
import type { VNode } from "preact";
import type { Game } from "../../../games/game.ts";
import { GAMES } from "../../../games/registry.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import { HAS_SERVER } from "../../nav/edition.ts";
import { gamePath } from "../../nav/links.ts";
import { skinOf } from "../../skins/skins.ts";
import { rich, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.ts";

function GameCard({ game }: { game: Game }): VNode {
  const { mood, tagline, Art } = skinOf(game);
  return (
    <section class="game-card" data-mood={mood}>
      <Art />
      <div class="game-words">
        <h2>{say(game.title)}</h2>
        <p>{say(tagline)}</p>
      </div>
      <div class="game-links">
        <a
          class="button primary"
          href={gamePath("play", game)}
          aria-label={t("Play together: {game}", { game: game.title })}
        >
          {t("Play together")}
        </a>
        <a
          class="button primary"
          href={gamePath("play", game, { computer: "1" })}
          aria-label={t("Play the computer: {game}", { game: game.title })}
        >
          {t("Play the computer")}
        </a>
        {HAS_SERVER && (
          <a
            href={withQuery(to("lobby"), { game: game.id })}
            aria-label={t("Play online: {game}", { game: game.title })}
          >
            {t("Play online")}
          </a>
        )}
        <a href={gamePath("rules", game)} aria-label={t("How to play {game}", { game: game.title })}>
          {t("How to play")}
        </a>
      </div>
    </section>
  );
}

export function HomePage(): VNode {
  usePage(t("Two dice games"));
  return (
    <div class="page home">
      <h1>{rich("Get close. <accent>Don't go over.</accent>", { accent: (words) => <span>{words}</span> })}</h1>
      <div class="columns">
        {GAMES.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
    </div>
  );
}
