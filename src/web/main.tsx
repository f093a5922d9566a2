import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { startRouter } from "./app/router.ts";

startRouter();
render(<App />, document.getElementById("app") ?? document.body);
