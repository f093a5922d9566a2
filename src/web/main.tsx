import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";

import { effect } from "@preact/signals";
import { render } from "preact";
import { App, fetchPage } from "./app/app.tsx";
import { openStorage } from "./app/open-storage.ts";
import { pageAt } from "./nav/addresses.ts";
import { HAS_SERVER, INSTALLS } from "./nav/edition.ts";
import { route, startRouter } from "./nav/router.ts";
import { keepForOffline, watchForUpdates } from "./nav/updates.ts";
import { languageName, say } from "./ui/language.tsx";
import { startChosenLanguage } from "./ui/language-choice.ts";
import { refreshSite, site } from "./ui/site.ts";
import { Failed } from "./ui/states.tsx";
import { PAGE_MISSING } from "./ui/use-module.ts";
import { wakings, watchForWaking } from "./ui/waking.ts";

const SITE_WAIT_MS = 2000;
/** Time for a page whose files have come, which is then drawn once, with no "Loading…" before it. */
const PAGE_WAIT_MS = 300;

function atMost(ms: number, work: Promise<void>): Promise<void> {
  return new Promise((done) => [work.then(done, done), setTimeout(done, ms)]);
}

if (INSTALLS) watchForUpdates();

watchForWaking();
let heard: Promise<void> | undefined;
if (HAS_SERVER) {
  wakings.subscribe(() => {
    heard = atMost(SITE_WAIT_MS, refreshSite());
  });
}
startRouter();
// A page that does not know whom the site is for waits to hear, so that a child is not shown another kind's links.
Promise.all([openStorage(), startChosenLanguage(), site.value.kind ?? heard]).then(async ([isOpen]) => {
  const match = isOpen && pageAt(route.value.url);
  if (match) await atMost(PAGE_WAIT_MS, fetchPage(match.name));
  if (INSTALLS) effect(() => void keepForOffline(languageName()).catch(() => {}));
  const app = isOpen ? <App /> : <Failed message={say(PAGE_MISSING)} retry={() => location.reload()} />;
  render(app, document.getElementById("app") ?? document.body);
});
