import type { VNode } from "preact";
import { t } from "../ui/language.tsx";
import { Failed } from "../ui/states.tsx";

/** For a link that was made on a server, and opened in the edition that has none. */
export function NeedsServer(): VNode {
  return (
    <Failed
      title={t("This page needs a server")}
      message={t("This copy of Brink plays on one device. It has no online tables, and no live lessons.")}
    />
  );
}
