import type { VNode } from "preact";
import type { TeacherView } from "../../../../api/classes.ts";
import { target100 } from "../../../../games/target-100/referee.ts";
import { say, t } from "../../../ui/language.tsx";
import { Alert } from "../../../ui/states.tsx";
import { Animal, called } from "../shared/names.tsx";
import { ClassMenu } from "./class-menu.tsx";
import { JoinCard } from "./class-side.tsx";
import type { TeacherConnection } from "./connection.ts";
import { EndPairs, PairList, type Pairs } from "./pair-list.tsx";

/** The projector during pair play. It says who plays whom, and leaves the scores to the desk. */
export function PairsProjector({
  live,
  view,
  pairs,
}: {
  live: TeacherConnection;
  view: TeacherView;
  pairs: Pairs;
}): VNode {
  const names = new Map([...view.pupils, ...view.absent].map(({ id, name }) => [id, name]));
  const nameOf = (id: number): VNode => (
    <>
      <Animal name={names.get(id) ?? ""} /> <bdi>{called(names.get(id) ?? "")}</bdi>
    </>
  );
  return (
    <div class="board front fills-screen">
      <div class="board-bar">
        <h1>
          {say(target100(view.rules).title)} <span class="round-name">{t("Pair play")}</span>
        </h1>
        <ClassMenu view={view} send={live.send} />
      </div>
      <Alert message={live.reconnecting && t("Reconnecting… The class is safe.")} />
      <div class="front-columns">
        <div class="front-main">
          <div class="stack">
            <h2>{t("Find your partner, and share one device")}</h2>
            {view.switches.hideNames ? (
              <p>{t("Your device shows who your partner is.")}</p>
            ) : (
              <PairList pairs={pairs} nameOf={nameOf} />
            )}
          </div>
          <div class="front-controls">
            <EndPairs view={view} send={live.send} />
          </div>
        </div>
        <div class="stack front-side">
          <JoinCard view={view} />
        </div>
      </div>
    </div>
  );
}
