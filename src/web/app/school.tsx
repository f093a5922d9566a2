import type { ComponentType, VNode } from "preact";
import type { PageName } from "../../api/pages.ts";
import { message } from "../../core/message.ts";
import type { PageProps } from "../nav/router.ts";
import { useMe } from "../net/me.ts";
import { say, t } from "../ui/language.tsx";
import { site } from "../ui/site.ts";
import { Failed, Waiting } from "../ui/states.tsx";

export type Page = ComponentType<PageProps>;

const ABSENT: readonly PageName[] = ["archive", "faces", "roller", "leaderboard"];
const FOR_GMS: readonly PageName[] = ["profile", "rollerRoll", "log"];

/** At a school, a page that would show people to strangers says why it is closed. The server refuses its data too. */
export function closedAtSchool(name: PageName, Open: Page): Page {
  if (![...ABSENT, ...FOR_GMS].includes(name)) return Open;
  function AtSchool(props: PageProps): VNode {
    const me = useMe();
    if (me === undefined) return <Waiting />;
    if (me?.gm && FOR_GMS.includes(name)) return <Open {...props} />;
    return <Failed title={t("This page is closed to you")} message={say(message("not-at-school"))} />;
  }
  return (props) => (site.value.kind === "school" ? <AtSchool {...props} /> : <Open {...props} />);
}
