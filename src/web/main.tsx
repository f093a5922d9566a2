import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";

import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { HAS_SERVER, INSTALLS } from "./nav/edition.ts";
import { startRouter } from "./nav/router.ts";
import { keepForOffline, watchForUpdates } from "./nav/updates.ts";
import { languageName } from "./ui/language.tsx";
import { startChosenLanguage } from "./ui/language-choice.ts";
import { refreshSite } from "./ui/site.ts";

if (INSTALLS) watchForUpdates();

if (HAS_SERVER) refreshSite().catch(() => {});
startRouter();
startChosenLanguage().then(() => {
  if (INSTALLS) effect(() => void keepForOffline(languageName()).catch(() => {}));
  render(<App />, document.getElementById("app") ?? document.body);
});
