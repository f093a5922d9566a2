import "./archive.css";
import type { VNode } from "preact";
import { pageAt, to } from "../nav/addresses.ts";
import { route } from "../nav/router.ts";
import { msg, say, t } from "../ui/language.tsx";
import { siteKind } from "../ui/site.ts";

const TABS = [
  ["archive", msg("Rolls")],
  ["faces", msg("Faces")],
  ["verify", msg("Check a record")],
  ["log", msg("GMs' log")],
] as const;

export function ArchiveNav(): VNode | null {
  if (siteKind() === "school") return null;
  const current = pageAt(route.value.url)?.name;
  return (
    <nav class="row tabs" aria-label={t("Archives")}>
      {TABS.map(([page, name]) => (
        <a key={page} href={to(page)} aria-current={page === current ? "page" : undefined}>
          {say(name)}
        </a>
      ))}
    </nav>
  );
}
