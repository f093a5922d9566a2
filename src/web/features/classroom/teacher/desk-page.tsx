import type { VNode } from "preact";
import type { PageProps } from "../../../nav/router.ts";
import { Say, t } from "../../../ui/language.tsx";
import { usePage } from "../../../ui/page.tsx";
import { Alert } from "../../../ui/states.tsx";
import { useConnection } from "../shared/connection.ts";
import { type Send, TeacherConnection } from "./connection.ts";
import { Ending } from "./ending.tsx";
import { InHand } from "./in-hand.tsx";
import { keeper } from "./keeper.ts";
import { Lessons } from "./lessons.tsx";
import { KeyButton } from "./my-classes.tsx";
import { Ownership } from "./ownership.tsx";
import { PrivatePage, titleOf } from "./private-page.tsx";
import { OwnRecoveries } from "./recoveries.tsx";
import { Roster } from "./roster.tsx";
import { UnopenedClass } from "./unopened-class.tsx";
import { useFollowed } from "./use-class-data.ts";

export function ClassDeskPage({ params: { id = "" } }: PageProps): VNode {
  const live = useConnection(() => new TeacherConnection(id));
  const load = useFollowed(live, () => keeper.desk(id));
  const { data: desk, reload } = load;
  const { view } = live;
  usePage(t("Desk"));
  if (!view || !desk) return <UnopenedClass load={view ? load : live} />;
  const send: Send = (command) => live.send(command).finally(reload);
  return (
    <PrivatePage id={id} title={<Say words={titleOf(desk)} />}>
      <Alert message={live.reconnecting && t("Reconnecting… The class is safe.")} />
      <OwnRecoveries />
      <Ending facts={desk} />
      <div class="columns">
        <div class="stack">
          <InHand desk={desk} view={view} send={send} />
          <Lessons desk={desk} reload={reload} />
        </div>
        <div class="stack">
          <Roster desk={desk} send={send} />
          <Ownership facts={desk} onSaved={() => [reload(), live.reload()]} />
          <div class="row">
            <KeyButton onForgotten={live.reload} />
            <span class="soft small">{t("It opens this class on another device.")}</span>
          </div>
        </div>
      </div>
    </PrivatePage>
  );
}
