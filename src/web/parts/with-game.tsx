import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../games/game.ts";
import { readGame } from "../../games/registry.ts";
import { RULE_NAMES } from "../../games/target-100/rule-text.ts";
import type { PageProps } from "../nav/router.ts";
import { Failed, NotFound } from "../ui/states.tsx";

export interface GamePageProps {
  readonly game: Game;
  readonly query: URLSearchParams;
}

/** A page about the game that its address names, under any house rules there. */
export function withGame(Page: (props: GamePageProps) => VNode): (props: PageProps) => VNode {
  return ({ params, query }) => {
    const text = Object.fromEntries(query);
    const game = useMemo(
      () => readGame(params.game ?? "", text),
      [params.game, ...RULE_NAMES.map((name) => text[name])],
    );
    if (game.ok) return <Page game={game.value} query={query} />;
    if (game.error.code === "unknown-game") return <NotFound what="game" />;
    return (
      <Failed title="Those house rules cannot be played" message={game.error.message}>
        <a class="button primary" href={`/classroom?${query}`}>
          Change the rules
        </a>
      </Failed>
    );
  };
}
