import { signal } from "@preact/signals";
import type { PageName } from "../../api/pages.ts";
import { here, inApp, pageAt } from "./addresses.ts";

/** A worker that never finishes must not leave a button dead. */
const PATIENCE_MS = 15_000;
const LOOK_EVERY_MS = 15 * 60_000;

/** A reload here is someone getting back into their game, which is no time for a change. */
const GAMES: readonly (PageName | undefined)[] = ["play", "table", "classroom", "pupil", "homework", "projector"];

/** Whether there is a newer version of the app than this tab runs. */
export const updateWaits = signal(false);

/** Resolves once the worker has left these states, for better or worse. */
function past(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => void (states.includes(worker.state) || resolve());
    worker.addEventListener("statechange", check);
    check();
  });
}

/** The worker of a newer version, with all its files, if there is one. */
async function fetchNewer(): Promise<ServiceWorker | null> {
  // Plain HTTP has no service workers.
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.active) return null;
  // Offline, a version that has been fetched already can still be taken.
  await registration.update().catch(() => {});
  if (registration.installing) await past(registration.installing, "installing");
  return registration.waiting;
}

async function activate(worker: ServiceWorker | null): Promise<void> {
  if (!worker) return;
  worker.postMessage({ type: "SKIP_WAITING" });
  await past(worker, "installed", "activating");
}

/** Reloads this tab, and no other, into the newest version of the app. */
export async function takeUpdate(): Promise<void> {
  const taken = fetchNewer().then(activate);
  await Promise.race([taken.catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  location.reload();
}

/** Whether a reload would bring another script: another tab has taken an update, or there is no worker to wait. */
async function isBehind(): Promise<boolean> {
  const shell = new DOMParser().parseFromString(await (await fetch(inApp("/index.html"))).text(), "text/html");
  const [theirs, ours] = [shell, document].map((page) =>
    page.querySelector("script[type=module][src*='assets/']")?.getAttribute("src"),
  );
  return Boolean(theirs) && theirs !== ours;
}

async function look(): Promise<void> {
  if ((await fetchNewer()) || (await isBehind())) updateWaits.value = true;
}

/** The check takes a moment, and whoever has begun to use the page by then is only told. */
async function finishReload(isUntouched: () => boolean): Promise<void> {
  const newer = await fetchNewer();
  if (newer && isUntouched()) await activate(newer);
  if (newer && isUntouched()) location.reload();
  else if (newer) updateWaits.value = true;
}

/** Looks for newer versions for as long as the tab is open. */
export function watchForUpdates(): void {
  const { href } = location;
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const takes = arrival?.type === "reload" && !GAMES.includes(pageAt(here())?.name);
  let touched = false;
  for (const use of ["pointerdown", "keydown", "input"]) addEventListener(use, () => (touched = true), { once: true });
  const lookQuietly = (): unknown => document.hidden || look().catch(() => {});

  function start(): void {
    const workers = navigator.serviceWorker;
    workers?.addEventListener("controllerchange", lookQuietly);
    if (takes) finishReload(() => !touched && location.href === href).catch(() => {});
    else if (workers?.controller) lookQuietly();
  }
  if (document.readyState === "complete") start();
  else addEventListener("load", start);
  document.addEventListener("visibilitychange", lookQuietly);
  addEventListener("online", lookQuietly);
  setInterval(lookQuietly, LOOK_EVERY_MS);
}

/** Installs the app with this language and no other, or adds the language to it. See public/handover.js. */
export async function keepForOffline(language: string): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  await caches.open(`brink-reads-${language}`);
  // Not awaited: it queues behind an update, and a message just as that ends holds up the handover.
  workers.register(inApp("/sw.js")).catch(() => {});
  const { active, waiting } = await workers.ready;
  for (const worker of [active, waiting]) worker?.postMessage({ language });
}
