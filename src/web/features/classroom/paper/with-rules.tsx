import type { VNode } from "preact";
import type { TargetGame } from "../../../../games/target-100/referee.ts";
import { to } from "../../../nav/addresses.ts";
import type { PageProps } from "../../../nav/router.ts";
import { withGame } from "../../../parts/with-game.tsx";

/** A page about Target 100 under the house rules in its link. */
export function withRules(Page: (props: { game: TargetGame }) => VNode): (props: PageProps) => VNode {
  const Inner = withGame(
    ({ game }) => <Page game={game as TargetGame} />,
    () => to("teach"),
  );
  return ({ query }) => <Inner params={{ game: "target-100" }} query={query} />;
}
