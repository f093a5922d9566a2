import type { VNode } from "preact";
import { api } from "../../net/addresses.ts";
import { Paged } from "../../net/paged.tsx";
import { ArchiveNav } from "../../parts/archive-nav.tsx";
import { shownReason } from "../../parts/stored-words.ts";
import { say, t } from "../../ui/language.tsx";
import { Page } from "../../ui/page.tsx";
import { siteKind } from "../../ui/site.ts";
import { When } from "../../ui/text.tsx";
import { tellAct } from "./act-words.tsx";

export function LogPage(): VNode {
  return (
    <Page title={t("GMs' log")}>
      <ArchiveNav />
      {siteKind() !== "school" && (
        <p>{t("Everything that a GM does is listed here for anyone to read. No GM can set, delete or redo a roll.")}</p>
      )}
      <section class="card">
        <Paged path={api("/gm/log")} items={(page) => page.entries} empty={t("No GM has done anything yet.")}>
          {(entries) => (
            <ul class="list">
              {entries.map((entry) => (
                <li key={entry.id}>
                  {tellAct(entry)}
                  <p dir="auto">{say(shownReason(entry))}</p>
                  <p class="soft small">
                    <When time={entry.at} />
                  </p>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </section>
    </Page>
  );
}
