import type { VNode } from "preact";
import { to } from "../../../nav/addresses.ts";
import type { PageProps } from "../../../nav/router.ts";
import { unsent } from "../../../net/outbox.ts";
import { t } from "../../../ui/language.tsx";
import { Failed, Waiting } from "../../../ui/states.tsx";
import { useConnection, useFresh } from "../shared/connection.ts";
import { HomeworkConnection } from "./connection.ts";
import { AllDone, HomeworkBoard } from "./homework-board.tsx";
import { PupilMenu } from "./pupil-menu.tsx";
import { type PupilProps, Sharers, ShutOut, SignedIn, SomeoneElse } from "./sign-in-page.tsx";

function AtHomework({ signIn, pupil, lesson }: PupilProps & { lesson: string }): VNode {
  const live = useConnection(() => new HomeworkConnection({ id: signIn.id, lesson, pupil }));
  useFresh(live.reload);
  const { view } = live;
  const myClass = <a href={to("pupil", { id: signIn.id })}>{t("My class")}</a>;
  // On a shared tablet, the next pupil may not have been given the same work.
  if (live.error?.status === 404)
    return (
      <Failed title={t("This homework is not here")} message={live.error.message}>
        {myClass}
        <SomeoneElse signIn={signIn} />
      </Failed>
    );
  if (!view) return <ShutOut signIn={signIn} load={live} />;
  return (
    <HomeworkBoard
      view={view}
      acts={live}
      menu={<PupilMenu signIn={signIn} />}
      warning={live.reconnecting && t("Reconnecting… Your place is safe.")}
    >
      {unsent.value > 0 || view.sumOwed ? (
        <Waiting>{t("Sending your work…")}</Waiting>
      ) : (
        <AllDone view={view} said={t("Your teacher has your work.")}>
          <Sharers signIn={signIn} />
          {myClass}
        </AllDone>
      )}
    </HomeworkBoard>
  );
}

export function HomeworkPage({ params: { id = "", lesson = "" } }: PageProps): VNode {
  return <SignedIn id={id}>{(props) => <AtHomework {...props} lesson={lesson} />}</SignedIn>;
}
