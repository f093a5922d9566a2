import type { VNode } from "preact";
import { CHILDRENS_PAGES } from "../../api/page-words.ts";
import { at } from "../../core/lists.ts";
import { GAMES, RULE_NAMES } from "../../games/registry.ts";
import { trouble } from "../device/device.ts";
import { pageAt, to, withQuery } from "../nav/addresses.ts";
import { HAS_SERVER } from "../nav/edition.ts";
import { route } from "../nav/router.ts";
import { known } from "../net/known.ts";
import { Icon } from "../ui/icon.tsx";
import { rich, t } from "../ui/language.tsx";
import { LanguageMenu } from "../ui/language-menu.tsx";
import { site, siteKind } from "../ui/site.ts";
import { muted, toggleSound } from "../ui/sound.ts";
import { wanted } from "../ui/wanted.ts";

/** The page's own icon, wherever this edition keeps it. */
const LOGO = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

/** It keeps the house rules of the page on show. */
function classroomPath(): string {
  const query = route.value.url.searchParams;
  return withQuery(to("teach"), Object.fromEntries(RULE_NAMES.map((name) => [name, query.get(name)])));
}

/** A pupil's pages, and the path's, have no way into the public lobby. */
function isForPupils(): boolean {
  return [...CHILDRENS_PAGES, "oracle"].includes(pageAt(route.value.url)?.name ?? "");
}

function Badge({ count }: { count: number }): VNode | null {
  return count > 0 ? (
    <span class="tag bright">{rich("{count}<unseen> waiting for you</unseen>", { count })}</span>
  ) : null;
}

export function Header(): VNode {
  const { turns, offers, closings, calls, approvals } = wanted.value;
  return (
    <header class="site-header">
      <a class="brand" href={to("home")} translate={false}>
        <img src={LOGO} alt="" width="32" height="32" />
        {site.value.name ? <bdi data-long={site.value.name.length > 8}>{site.value.name}</bdi> : "Brink"}
      </a>
      <nav aria-label={t("Main")}>
        {isForPupils() ? null : HAS_SERVER && known.value?.gm ? (
          <a href={to("desk")}>
            {t("GM's desk")} <Badge count={calls + approvals} />
          </a>
        ) : (
          siteKind() !== "community" && <a href={classroomPath()}>{t("Classroom")}</a>
        )}
        {HAS_SERVER && !isForPupils() && (siteKind() !== "school" || known.value) && (
          <a href={to("lobby")}>
            {t("Online")} <Badge count={turns.length + offers.length + closings.length} />
          </a>
        )}
        <LanguageMenu />
        <button
          type="button"
          class="icon-button sound-switch"
          aria-label={t("Sound")}
          aria-pressed={!muted.value}
          onClick={toggleSound}
        >
          <Icon name={muted.value ? "muted" : "sound"} />
        </button>
      </nav>
    </header>
  );
}

export function StorageTrouble(): VNode | null {
  return (
    trouble.value && (
      <p class="notice bad storage-trouble" role="alert">
        {trouble.value === "unsaved"
          ? t("This browser is not saving, so a reload will lose what you do.")
          : t("What this browser had saved could not be read.")}{" "}
        <a href={`${to("progress")}?save`}>{t("Keep a copy")}</a>
      </p>
    )
  );
}

export function Footer(): VNode {
  const hasClasses = siteKind() !== "community";
  return (
    <footer class="site-footer">
      <nav aria-label={t("More")}>
        {!isForPupils() && (
          <>
            <a href={to("progress")}>{t("Who is playing?")}</a>
            {HAS_SERVER && hasClasses && known.value?.gm && <a href={classroomPath()}>{t("Classroom")}</a>}
            <a href={to("explore", { game: at(GAMES, 0).id })}>{t("Explorer")}</a>
            {HAS_SERVER && hasClasses && <a href={to("join")}>{t("Join a class")}</a>}
            {HAS_SERVER && siteKind() !== "school" ? (
              <>
                <a href={to("archive")}>{t("Roll Archives")}</a>
                <a href={to("roller")}>{t("Die roller")}</a>
                <a href={to("leaderboard")}>{t("Leaderboard")}</a>
              </>
            ) : (
              <a href={to("verify")}>{t("Check a record")}</a>
            )}
            {HAS_SERVER && <a href={to("account")}>{known.value ? t("My account") : t("Sign in")}</a>}
          </>
        )}
        <a href={to("privacy")}>{t("Privacy")}</a>
      </nav>
    </footer>
  );
}
