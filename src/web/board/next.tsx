import type { VNode } from "preact";
import { usePause } from "../ui/use-pause.ts";
import { Actions } from "./actions.tsx";

/** The one way on. It comes where the last button was, so it outwaits a second tap. */
export function Next({ label, run }: { label: string; run(): void }): VNode {
  return <Actions actions={[{ label, run, enabled: usePause(true) }]} />;
}
