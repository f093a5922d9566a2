import "./app.css";
import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import type { PageName } from "../../api/pages.ts";
import { HomePage } from "../features/home/home-page.tsx";
import { PlayPage } from "../features/local/play-page.tsx";
import { pageAt } from "../nav/addresses.ts";
import { HAS_SERVER } from "../nav/edition.ts";
import { route } from "../nav/router.ts";
import { known } from "../net/known.ts";
import { Announcer } from "../ui/announcer.tsx";
import { startHeldKeyGuard } from "../ui/held-keys.ts";
import { say } from "../ui/language.tsx";
import { LanguageTrouble } from "../ui/language-menu.tsx";
import { startSecondPressGuard } from "../ui/second-press.ts";
import { siteKind } from "../ui/site.ts";
import { Failed, NotFound, Waiting } from "../ui/states.tsx";
import { startTranslationGuard } from "../ui/translation.ts";
import { useAsked } from "../ui/use-asked.ts";
import { PAGE_MISSING, useModule } from "../ui/use-module.ts";
import { Footer, Header, StorageTrouble } from "./chrome.tsx";
import type { Page } from "./school.tsx";

/** These come with the app. The rest load when they are needed, and so does their table. */
const READY: Partial<Record<PageName, Page>> = { home: HomePage, play: PlayPage };

startHeldKeyGuard();
startSecondPressGuard();
startTranslationGuard();

const loaded: Partial<Record<PageName, Page>> = {};

function atHand(name: PageName): Page | undefined {
  return ((name !== "home" || siteKind() === "open") && READY[name]) || loaded[name];
}

export async function fetchPage(name: PageName): Promise<void> {
  if (!atHand(name)) loaded[name] = await (await import("./pages.ts")).loadPage(name);
}

function CurrentPage(): VNode {
  const { url } = route.value;
  const match = pageAt(url);
  const [crash] = useErrorBoundary((error) => console.error(error));
  const Shown = match && atHand(match.name);
  const { error } = useAsked(match && !Shown ? match.name : null, async () => match && fetchPage(match.name));
  if (!match) return <NotFound />;
  if (crash || error) {
    return <Failed message={say(PAGE_MISSING)} retry={() => location.reload()} />;
  }
  return Shown ? <Shown params={match.params} query={url.searchParams} /> : <Waiting />;
}

const loadTurnWatch = async (): Promise<{ watchTurns(): () => void }> => import("../features/online/turn-watch.ts");

export function App(): VNode {
  const player = known.value?.id;
  const turnWatch = useModule(HAS_SERVER && player ? loadTurnWatch : undefined).value;
  useEffect(() => (player ? turnWatch?.watchTurns() : undefined), [player, turnWatch]);
  const { visit } = route.value;
  const main = useRef<HTMLElement>(null);
  // A screen reader starts each new page at its top, as it would after a full load.
  useEffect(() => {
    if (visit > 0 && !main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [visit]);
  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        <LanguageTrouble />
        <StorageTrouble />
        <CurrentPage key={visit} />
      </main>
      <Footer />
      <Announcer />
    </>
  );
}
