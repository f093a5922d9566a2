import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { CATALOGUES } from "virtual:catalogues";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { UpdateNotice } from "./app/update-notice.tsx";
import { HAS_SERVER, IN_ONE_FILE } from "./nav/edition.ts";
import { startRouter } from "./nav/router.ts";
import { watchForUpdates } from "./nav/updates.ts";
import { startLanguage } from "./ui/language.tsx";
import { refreshSite } from "./ui/site.ts";

if (import.meta.env.PROD && !IN_ONE_FILE) watchForUpdates();

if (HAS_SERVER) refreshSite().catch(() => {});
startRouter();
startLanguage(CATALOGUES.en).then(() =>
  render(
    <>
      <UpdateNotice />
      <App />
    </>,
    document.getElementById("app") ?? document.body,
  ),
);
