import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { startRouter } from "./app/router.ts";

// Plain HTTP has no service workers. A new version waits until every tab has closed, so it never cuts into a game.
if (import.meta.env.PROD) addEventListener("load", () => navigator.serviceWorker?.register("/sw.js").catch(() => {}));

startRouter();
render(<App />, document.getElementById("app") ?? document.body);
