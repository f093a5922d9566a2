import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../games/game.ts";
import { GAMES, RULE_NAMES, readGame } from "../../games/registry.ts";
import { gamePath } from "../nav/links.ts";
import type { PageProps } from "../nav/router.ts";
import { msg, say, t } from "../ui/language.tsx";
import { Failed, NotFound } from "../ui/states.tsx";

export interface GamePageProps {
  readonly game: Game;
  readonly query: URLSearchParams;
}

/** A page about the game that its address names, under any house rules there. `form` is where to mend bad ones. */
export function withGame(Page: (props: GamePageProps) => VNode, form?: () => string): (props: PageProps) => VNode {
  return ({ params, query }) => {
    const text = Object.fromEntries(query);
    const game = useMemo(
      () => readGame(params.game ?? "", text),
      [params.game, ...RULE_NAMES.map((name) => text[name])],
    );
    if (game.ok) return <Page game={game.value} query={query} />;
    const standard = GAMES.find(({ id }) => id === params.game);
    if (!standard) return <NotFound missing={msg("There is no such game here.")} />;
    return (
      <Failed title={t("Those house rules cannot be played")} message={say(game.error.why)}>
        <a
          class="button primary"
          href={
            standard.houseRules
              ? `${form?.() ?? gamePath("houseRules", standard)}?${query}`
              : gamePath("play", standard)
          }
        >
          {standard.houseRules ? t("Change the rules") : t("Play {game}", { game: standard.title })}
        </a>
      </Failed>
    );
  };
}
