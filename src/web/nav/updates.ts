// An out-of-date tab reloads into the new version, as soon as nothing would be lost.
import { inApp } from "./addresses.ts";
import { INSTALLS } from "./edition.ts";
import { isUpdateHeld, noteEdit } from "./hold-update.ts";
import { pause } from "./pace.ts";

const LOOK_EVERY_MS = 5 * 60_000;
const RETRY_MS = 500;

let isWaiting = false;
let usedAt = Number.NEGATIVE_INFINITY;

function isFree(): boolean {
  return performance.now() - usedAt > pause("idle") && !isUpdateHeld();
}

/** The script's name holds a hash of the whole app. A network's sign-in page has none. */
function versionOf(page: Document): string | null | undefined {
  return page.querySelector("meta[content=Brink] ~ script[type=module]")?.getAttribute("src");
}

/** Asks what a reload would bring at the last moment, so that none ends on the browser's error page. */
async function reloadIfBehind(): Promise<void> {
  isWaiting = false;
  const shell = await (await fetch(inApp("/index.html"), { cache: "no-cache" })).text();
  const [ours, theirs] = [document, new DOMParser().parseFromString(shell, "text/html")].map(versionOf);
  // Each step is tried once, since a cache or a second server may bring this version again.
  const step = `brink:reloaded:${ours} ${theirs}`;
  if (!theirs || theirs === ours || sessionStorage.getItem(step)) return;
  isWaiting = !isFree();
  if (isWaiting) return;
  sessionStorage.setItem(step, "true");
  location.reload();
}

function tryReload(): void {
  reloadIfBehind().catch(() => {});
}

/** For any sign that the server may have been upgraded. */
export function lookForUpdate(): void {
  if (!INSTALLS) return;
  // Plain HTTP has no service worker. Elsewhere a reload brings what the worker has, so it must be updated first.
  navigator.serviceWorker
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(() => {});
  tryReload();
}

export function watchForUpdates(): void {
  for (const use of ["pointerdown", "pointerup", "keydown", "input", "wheel", "touchmove"])
    addEventListener(use, () => (usedAt = performance.now()), { capture: true, passive: true });
  addEventListener("input", noteEdit, { capture: true });
  // A script of this version is gone, and whoever asked for it is waiting.
  addEventListener("vite:preloadError", () => {
    usedAt = Number.NEGATIVE_INFINITY;
    lookForUpdate();
  });
  navigator.serviceWorker?.addEventListener("controllerchange", tryReload);
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
  setInterval(lookForUpdate, LOOK_EVERY_MS);
  setInterval(() => isWaiting && isFree() && tryReload(), RETRY_MS);
  if (navigator.serviceWorker?.controller) lookForUpdate();
}

/** Installs the app with this language and no other, or adds the language to it. See public/keep-languages.js. */
export async function keepForOffline(language: string): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  await caches.open(`brink-reads-${language}`);
  // Not awaited: it queues behind an update, and a message just as that ends holds up the new worker.
  workers.register(inApp("/sw.js")).catch(() => {});
  (await workers.ready).active?.postMessage({ language });
}
