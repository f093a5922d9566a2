import type { VNode } from "preact";
import type { Recovery } from "../../../../api/term.ts";
import { DAY_MS } from "../../../../core/days.ts";
import { api } from "../../../net/addresses.ts";
import { useLoad } from "../../../net/load.tsx";
import { t } from "../../../ui/language.tsx";
import { dateInWords } from "../../../ui/text.tsx";

const NEWS_MS = 30 * DAY_MS;

function tell({ status, at }: Recovery): string {
  const date = dateInWords(at);
  switch (status) {
    case "waiting":
      return t(
        "On {date}, whoever runs this site made a link that replaces your key. If you did not ask for it, replace the key yourself, which ends that link.",
        { date },
      );
    case "ended":
      return t("On {date}, whoever runs this site made a link that replaces your key. It was never used.", { date });
    case "used":
      return t("On {date}, your key was replaced by a link from whoever runs this site.", { date });
    case "shut-out":
      return t(
        "On {date}, a link from whoever runs this site moved your classes to a new key, so the key in this browser no longer works. If that was not you, ask them.",
        { date },
      );
  }
}

/** What the host has done about her key. An old one is still listed, quietly. */
export function Recoveries({ recoveries }: { recoveries: readonly Recovery[] }): VNode {
  return (
    <>
      {recoveries.map((each) => (
        <p key={each.at} class={Date.now() - Date.parse(each.at) < NEWS_MS ? "notice" : "soft small"}>
          {tell(each)}
        </p>
      ))}
    </>
  );
}

export function OwnRecoveries(): VNode {
  return <Recoveries recoveries={useLoad(api("/classes")).data?.recoveries ?? []} />;
}
