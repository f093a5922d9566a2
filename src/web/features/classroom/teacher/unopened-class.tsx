import type { ComponentProps, VNode } from "preact";
import { Unopened } from "../shared/unopened.tsx";
import { OwnRecoveries } from "./recoveries.tsx";

/** A teacher whom the host's link has shut out is told so. */
export function UnopenedClass({ load }: Pick<ComponentProps<typeof Unopened>, "load">): VNode {
  return (
    <Unopened load={load}>
      <OwnRecoveries />
    </Unopened>
  );
}
