import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../support/cluster.ts";

// Playwright drives only its own builds of these engines. WebDriver drives the ones that people have.
const DRIVERS = {
  Firefox: {
    program: "geckodriver",
    options: { "moz:firefoxOptions": { binary: process.env.FIREFOX_PATH, args: ["-headless"] } },
  },
  WebKit: { program: "WebKitWebDriver", options: {} },
};

export const ENGINES = Object.keys(DRIVERS);

/** Tries until `attempt` gives something and does not throw. */
async function until(attempt, what) {
  let last = "";
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(50)) {
    const found = await attempt().catch((error) => {
      last = error.message;
    });
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}. ${last}`);
}

export async function launch(engine) {
  const { program, options } = DRIVERS[engine];
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  let base = `http://127.0.0.1:${port}`;
  async function ask(path, body, method = body ? "POST" : "GET") {
    const headers = { "content-type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${engine}: ${value.message}`);
    return value;
  }
  await until(() => ask("/status"), program);
  const { sessionId } = await ask("/session", { capabilities: { alwaysMatch: options } }).catch((error) => {
    driver.kill();
    throw error;
  });
  base += `/session/${sessionId}`;
  await ask("/window/rect", { width: 1280, height: 900 });

  const run = (script, ...args) => ask("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const act = (name, action, body) =>
    until(async () => {
      const element = await run(
        (wanted) =>
          [...document.querySelectorAll("a, button:not([aria-disabled=true]), input")].find(
            (each) => (each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent).trim() === wanted,
          ),
        name,
      );
      if (element) await ask(`/element/${Object.values(element)[0]}/${action}`, body);
      return element;
    }, name);
  const prepare = () =>
    run(() => {
      // In Firefox, a driver's `globalThis` is not the page's.
      Object.assign(window, { brinkPace: 0.1, faults: [] });
      addEventListener("error", (event) => window.faults.push(event.message));
      addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
    });

  return {
    run,
    open: (url) => ask("/url", { url }).then(prepare),
    reload: () => ask("/refresh", {}).then(prepare),
    press: (name) => act(name, "click", {}),
    type: (label, text) => act(label, "value", { text }),
    wait: (script) => until(() => run(script), String(script)),
    see: (text) =>
      until(() => run((wanted) => document.querySelector("main").textContent.includes(wanted), text), text),
    screenshot: async () => Buffer.from(await ask("/screenshot"), "base64"),
    async close() {
      await ask("", undefined, "DELETE");
      driver.kill();
    },
  };
}
