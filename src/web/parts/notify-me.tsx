import type { VNode } from "preact";
import { useState } from "preact/hooks";

export function NotifyMe({ label }: { label: string }): VNode | null {
  const [permission, setPermission] = useState(isSecureContext ? globalThis.Notification?.permission : undefined);
  if (permission !== "default") return null;
  return (
    <button type="button" class="button slim" onClick={() => Notification.requestPermission().then(setPermission)}>
      {label}
    </button>
  );
}
