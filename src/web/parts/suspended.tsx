import type { VNode } from "preact";
import { to } from "../nav/addresses.ts";
import { known } from "../net/known.ts";
import { msg, say, t } from "../ui/language.tsx";
import { siteKind } from "../ui/site.ts";

export const SUSPENDED = msg("A GM has suspended you. You can watch, but cannot sit, move, talk or roll.");

export function Suspended(): VNode | null {
  return known.value?.suspended ? (
    <p class="notice bad" role="status">
      {say(SUSPENDED)} {siteKind() !== "school" && <a href={to("log")}>{t("The public log of GMs' acts")}</a>}
    </p>
  ) : null;
}
