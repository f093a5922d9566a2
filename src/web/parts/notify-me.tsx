import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../net/api.ts";
import { known } from "../net/known.ts";
import { canPush, notified, subscribe, unsubscribe } from "../net/push.ts";
import { Button } from "../ui/button.tsx";
import { useTask } from "../ui/form.tsx";
import { t } from "../ui/language.tsx";
import { onePress } from "../ui/one-press.ts";
import { Alert } from "../ui/states.tsx";

/** The switch for notices on this device, or why it has none. */
export function NotifyMe({ label }: { label: string }): VNode | null {
  const [permission, setPermission] = useState(isSecureContext ? globalThis.Notification?.permission : undefined);
  const task = useTask();
  const isOn = permission === "granted" && notified.value === known.value?.id;
  if (!isSecureContext) return null;
  if (permission === undefined)
    return (
      <p class="soft small">
        {t("On an iPhone or iPad, notices need the app on your Home Screen: tap Share, then Add to Home Screen.")}
      </p>
    );
  if (permission === "denied")
    return <p class="soft small">{t("This browser blocks notices. Allow them in its settings for this site.")}</p>;
  if (permission === "granted" && !canPush()) return null;

  async function turnOn(): Promise<void> {
    const given = await Notification.requestPermission();
    setPermission(given);
    if (given !== "granted" || !canPush()) return;
    await subscribe().catch((error: Error) => {
      throw error instanceof ApiError
        ? error
        : new Error(t("This browser could not reach its push service. You get notices only while a tab is open."));
    });
  }
  return (
    <>
      <Button
        look="slim"
        label={isOn ? t("Stop notices on this device") : label}
        aria-disabled={task.busy}
        onClick={onePress(() => task.run(isOn ? unsubscribe : turnOn))}
      />
      <Alert message={task.error} />
    </>
  );
}
