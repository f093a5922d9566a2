import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game, Step } from "../../../games/game.ts";
import { parseMoves } from "../../../games/notation.ts";
import { parseName } from "../../../people/names.ts";
import { defaultNames } from "../../device/shown-name.ts";
import { gamePath } from "../../nav/links.ts";
import { rewrite } from "../../nav/router.ts";
import { withGame } from "../../parts/with-game.tsx";
import { skinOf } from "../../skins/skins.ts";
import { SOLVER_MISSING, useAnswer } from "../../solver/ask.ts";
import { say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { CopyLink } from "../../ui/share.tsx";
import { Alert, Waiting } from "../../ui/states.tsx";
import { type ReviewProps, ReviewView } from "./review-view.tsx";

export function namesIn(game: Game, query: URLSearchParams): string[] {
  return defaultNames(game).map((fallback, seat) => {
    const name = parseName(query.get(`p${seat + 1}`) ?? "");
    return name.ok ? name.value : fallback;
  });
}

export function Reviewed({ steps, ...props }: ReviewProps & { steps: readonly Step[] }): VNode {
  const { latest, failed } = useAnswer("review", props.game, steps);
  if (failed) return <Alert message={say(SOLVER_MISSING)} />;
  return latest ? <ReviewView {...props} review={latest} /> : <Waiting>{t("Working out perfect play…")}</Waiting>;
}

export const ReviewPage = withGame(({ game, query }) => {
  const moves = parseMoves(game, query.get("moves") ?? "");
  const [wanted, setWanted] = useState(
    /^\d+$/.test(query.get("step") ?? "") ? Number(query.get("step")) : Number.POSITIVE_INFINITY,
  );
  // The step is in the address, so that Back and a reload return to it.
  function show(step: number): void {
    setWanted(step);
    rewrite(gamePath("review", game, { ...Object.fromEntries(query), step }));
  }
  const title = t("Review of {game}", { game: game.title });
  usePage(title, skinOf(game).mood);
  return (
    <div class="page">
      <div class="row spread">
        <h1>{title}</h1>
        <div class="row">
          <CopyLink path={location.href} />
          <a href={gamePath("explore", game, { ...Object.fromEntries(query), step: null })}>{t("Change the moves")}</a>
        </div>
      </div>
      {moves.ok ? (
        <Reviewed
          game={game}
          steps={moves.value.steps}
          savedNames={namesIn(game, query)}
          gentle
          wanted={wanted}
          onShow={show}
        />
      ) : (
        <Alert message={say(moves.error.why)} />
      )}
    </div>
  );
});
