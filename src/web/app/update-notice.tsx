import "./update-notice.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { takeUpdate, updateWaits } from "../nav/updates.ts";
import { announce } from "../ui/announcer.tsx";
import { t } from "../ui/language.tsx";

/** A tap that was already on its way must not land on the button. */
const ARRIVING_MS = 1000;

function Offer(): VNode {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    announce(t("A new version of Brink is ready."));
    const timer = setTimeout(() => setReady(true), ARRIVING_MS);
    return () => clearTimeout(timer);
  }, []);

  function take(): void {
    setReady(false);
    takeUpdate();
  }

  return (
    <aside class="update-notice" aria-label={t("A new version is ready")}>
      <span>{t("A new version is ready.")}</span>
      <button type="button" class="button slim" aria-disabled={!ready} onClick={() => ready && take()}>
        {t("Update")}
      </button>
    </aside>
  );
}

export function UpdateNotice(): VNode | null {
  return updateWaits.value ? <Offer /> : null;
}
