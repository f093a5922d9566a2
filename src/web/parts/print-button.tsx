import "./print.css";
import type { VNode } from "preact";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/language.tsx";

/** For a page of the class `prints`, whose `on-screen` parts stay off the paper. */
export function PrintButton({ tone = "slim" }: { tone?: "slim" | "primary" }): VNode {
  return <Button look={tone} label={t("Print")} onClick={() => print()} />;
}
