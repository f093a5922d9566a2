import "./home.css";
import type { VNode } from "preact";
import type { Game } from "../../../games/game.ts";
import { GAMES } from "../../../games/registry.ts";
import { skinOf } from "../../skins/skins.ts";
import { usePage } from "../../ui/page.ts";

function GameCard({ game }: { game: Game }): VNode {
  const { mood, tagline, Art } = skinOf(game);
  return (
    <section class="game-card" data-mood={mood}>
      <Art />
      <div class="game-words">
        <h2>{game.name}</h2>
        <p>{tagline}</p>
      </div>
      <div class="game-links">
        <a class="button primary" href={`/play/${game.id}`} aria-label={`Play together: ${game.name}`}>
          Play together
        </a>
        <a class="button primary" href={`/play/${game.id}?computer=1`} aria-label={`Play the computer: ${game.name}`}>
          Play the computer
        </a>
        <a href={`/online?game=${game.id}`} aria-label={`Play online: ${game.name}`}>
          Play online
        </a>
        <a href={`/rules/${game.id}`} aria-label={`How to play ${game.name}`}>
          How to play
        </a>
      </div>
    </section>
  );
}

export function HomePage(): VNode {
  usePage("Two dice games");
  return (
    <div class="page home">
      <h1>
        Get close. <span>Don't go over.</span>
      </h1>
      <div class="columns">
        {GAMES.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
    </div>
  );
}
