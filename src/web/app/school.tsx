import type { ComponentType, VNode } from "preact";
import { message } from "../../core/message.ts";
import type { PageProps } from "../nav/router.ts";
import { useMe } from "../net/me.ts";
import { say, t } from "../ui/language.tsx";
import { site } from "../ui/site.ts";
import { Failed, Waiting } from "../ui/states.tsx";

export type Page = ComponentType<PageProps>;

/** At a school, a page that would show people to strangers says why it is closed. The server refuses its data too. */
export function closedAtSchool(Open: Page, admitsGms: boolean): Page {
  function AtSchool(props: PageProps): VNode {
    const me = useMe();
    if (me === undefined) return <Waiting />;
    if (me?.gm && admitsGms) return <Open {...props} />;
    return <Failed title={t("This page is closed to you")} message={say(message("not-at-school"))} />;
  }
  return (props) => (site.value.kind === "school" ? <AtSchool {...props} /> : <Open {...props} />);
}
