import "./print.css";
import type { VNode } from "preact";
import { t } from "../../../ui/language.tsx";

/** For a page of the class `prints`, whose `on-screen` parts stay off the paper. */
export function PrintButton({ tone = "slim" }: { tone?: "slim" | "primary" }): VNode {
  return (
    <button type="button" class={`button ${tone}`} onClick={() => print()}>
      {t("Print")}
    </button>
  );
}
