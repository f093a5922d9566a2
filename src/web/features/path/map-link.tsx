import type { VNode } from "preact";
import { to } from "../../nav/addresses.ts";
import { t } from "../../ui/language.tsx";

export function MapLink({ look = "slim" }: { look?: string }): VNode {
  return (
    <a class={`button ${look}`} href={to("path")}>
      {t("Map")}
    </a>
  );
}
