import { signal } from "@preact/signals";
import { languageName } from "../ui/language.tsx";
import { refreshSite, site } from "../ui/site.ts";
import { recall, remember } from "../ui/storage.ts";
import { post } from "./api.ts";
import { known } from "./known.ts";

/** The player who asked for notices on this browser. The next to sign in here is not given them unasked. */
export const notified = signal(recall("notified") as string | undefined);

function note(player: string | undefined): void {
  notified.value = player;
  remember("notified", player ?? null);
}

export function canPush(): boolean {
  return isSecureContext && "PushManager" in globalThis;
}

/** Also mends one that has lapsed: the browser may have renewed it, or the session may be a new one. */
export async function subscribe(): Promise<void> {
  await refreshSite();
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: site.value.pushKey };
  const subscription = await pushManager.subscribe(options).catch(async (error: Error) => {
    // It was made under another key, before a restore say.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  await post("/me/push", {}, { endpoint, keys: { p256dh, auth }, lang: languageName() });
  note(known.value?.id);
}

export async function unsubscribe(): Promise<void> {
  const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
  if (subscription) await post("/me/push/deletion", {}, { endpoint: subscription.endpoint });
  await subscription?.unsubscribe();
  note(undefined);
}
