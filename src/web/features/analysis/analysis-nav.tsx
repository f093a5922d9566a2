import type { VNode } from "preact";
import type { Game } from "../../../games/game.ts";
import { GAMES } from "../../../games/registry.ts";
import { gamePath } from "../../nav/links.ts";

export function AnalysisNav({ game, page }: { game: Game; page: "explore" | "strategy" }): VNode {
  return (
    <nav class="row" aria-label="Perfect play">
      {page === "explore" ? (
        <a href={gamePath("strategy", game)}>Strategy chart</a>
      ) : (
        <a href={gamePath("explore", game)}>Explorer</a>
      )}
      {GAMES.filter(({ id }) => id !== game.id).map((other) => (
        <a key={other.id} href={gamePath(page, other)}>
          The same for {other.name}
        </a>
      ))}
    </nav>
  );
}
