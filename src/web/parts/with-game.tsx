import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../games/game.ts";
import { readGame } from "../../games/registry.ts";
import type { TargetGame } from "../../games/target-100/referee.ts";
import { RULE_NAMES } from "../../games/target-100/rule-text.ts";
import { to } from "../nav/addresses.ts";
import type { PageProps } from "../nav/router.ts";
import { say, t } from "../ui/language.tsx";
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
      <Failed title={t("Those house rules cannot be played")} message={say(game.error.why)}>
        <a class="button primary" href={`${to("teach")}?${query}`}>
          {t("Change the rules")}
        </a>
      </Failed>
    );
  };
}

/** A page about Target 100 under the house rules in its link. */
export function withRules(Page: (props: { game: TargetGame }) => VNode): (props: PageProps) => VNode {
  const Inner = withGame(({ game }) => <Page game={game as TargetGame} />);
  return ({ query }) => <Inner params={{ game: "target-100" }} query={query} />;
}
