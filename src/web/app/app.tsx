import { known } from "../net/known.ts";
import "./app.css";
import type { VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { pageAt } from "../nav/addresses.ts";
import { HAS_SERVER } from "../nav/edition.ts";
import { route } from "../nav/router.ts";
import { Announcer } from "../ui/announcer.tsx";
import { startHeldKeyGuard } from "../ui/held-keys.ts";
import { t } from "../ui/language.tsx";
import { Failed, NeedsServer, NotFound, Waiting } from "../ui/states.tsx";
import { startTranslationGuard } from "../ui/translation.ts";
import { useModule } from "../ui/use-module.ts";
import { Footer, Header } from "./chrome.tsx";
import { LATER, READY } from "./pages.ts";

startHeldKeyGuard();
startTranslationGuard();

function CurrentPage(): VNode {
  const { url } = route.value;
  const match = pageAt(url);
  const [crash] = useErrorBoundary((error) => console.error(error));
  const loaded = useModule(match ? LATER[match.name] : undefined);
  if (!match) return <NotFound />;
  if (!HAS_SERVER && !READY[match.name] && !LATER[match.name]) return <NeedsServer />;
  if (crash || loaded.failed) {
    return (
      <Failed message={t("This page could not be shown. Check your connection.")} retry={() => location.reload()} />
    );
  }
  const Page = READY[match.name] ?? loaded.value;
  return Page ? <Page params={match.params} query={url.searchParams} /> : <Waiting />;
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
        <CurrentPage key={visit} />
      </main>
      <Footer />
      <Announcer />
    </>
  );
}
