import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { UpdateNotice } from "./app/update-notice.tsx";
import { startRouter } from "./nav/router.ts";
import { watchForUpdates } from "./nav/updates.ts";

if (import.meta.env.PROD) watchForUpdates();

startRouter();
render(
  <>
    <UpdateNotice />
    <App />
  </>,
  document.getElementById("app") ?? document.body,
);
