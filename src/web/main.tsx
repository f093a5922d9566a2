import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";

import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { openStorage } from "./app/open-storage.ts";
import { HAS_SERVER, INSTALLS } from "./nav/edition.ts";
import { startRouter } from "./nav/router.ts";
import { keepForOffline, watchForUpdates } from "./nav/updates.ts";
import { languageName, say } from "./ui/language.tsx";
import { startChosenLanguage } from "./ui/language-choice.ts";
import { refreshSite, site } from "./ui/site.ts";
import { Failed } from "./ui/states.tsx";
import { PAGE_MISSING } from "./ui/use-module.ts";
import { wakings, watchForWaking } from "./ui/waking.ts";

const SITE_WAIT_MS = 2000;

if (INSTALLS) watchForUpdates();

watchForWaking();
let heard: Promise<void> | undefined;
if (HAS_SERVER) {
  wakings.subscribe(() => {
    heard = new Promise((done) => [refreshSite().then(done, done), setTimeout(done, SITE_WAIT_MS)]);
  });
}
startRouter();
// A first visit waits to hear whom the site is for, so that a child is not shown another kind's links.
Promise.all([openStorage(), startChosenLanguage(), site.value.kind ?? heard]).then(([isOpen]) => {
  if (INSTALLS) effect(() => void keepForOffline(languageName()).catch(() => {}));
  const app = isOpen ? <App /> : <Failed message={say(PAGE_MISSING)} retry={() => location.reload()} />;
  render(app, document.getElementById("app") ?? document.body);
});
