/** Resolves once the worker has left these states, for better or worse. */
function past(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => void (states.includes(worker.state) || resolve());
    worker.addEventListener("statechange", check);
    check();
  });
}

/** A worker that never finishes must not leave a button dead. */
const PATIENCE_MS = 15_000;

async function activateNewest(): Promise<void> {
  // Plain HTTP has no service workers.
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration) return;
  // Offline, a version that has been fetched already can still be taken.
  await registration.update().catch(() => {});
  if (registration.installing) await past(registration.installing, "installing");
  const { waiting } = registration;
  if (!waiting) return;
  waiting.postMessage({ type: "SKIP_WAITING" });
  await past(waiting, "installed", "activating");
}

/** Reloads this tab, and no other, into the newest version of the app. */
export async function takeUpdate(): Promise<void> {
  await Promise.race([activateNewest().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  location.reload();
}
