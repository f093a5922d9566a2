import type { VNode } from "preact";
import type { Game } from "../../games/game.ts";
import { findGame } from "../../games/registry.ts";
import { NotFound } from "../ui/states.tsx";
import type { PageProps } from "./router.ts";

export interface GamePageProps {
  readonly game: Game;
  readonly query: URLSearchParams;
}

/** A page about the game that its address names. */
export function withGame(Page: (props: GamePageProps) => VNode): (props: PageProps) => VNode {
  return ({ params, query }) => {
    const game = findGame({ game: params.game ?? "" });
    return game.ok ? <Page game={game.value} query={query} /> : <NotFound what="game" />;
  };
}
