import type { ComponentProps, VNode } from "preact";
import { HAS_SERVER } from "../../../nav/edition.ts";
import { t } from "../../../ui/language.tsx";
import { Failed } from "../../../ui/states.tsx";
import { Unopened } from "../shared/unopened.tsx";
import { OpenClassFile } from "./no-server/class-list.tsx";
import { OwnRecoveries } from "./recoveries.tsx";

/** A teacher whom the host's link has shut out is told so. */
export function UnopenedClass({ load }: Pick<ComponentProps<typeof Unopened>, "load">): VNode {
  if (!HAS_SERVER && load.error?.status === 404)
    return (
      <Failed
        title={t("This class is not on this device")}
        message={t("It has been deleted, or this browser has forgotten it. If you saved it to a file, open that.")}
      >
        <OpenClassFile />
      </Failed>
    );
  return <Unopened load={load}>{HAS_SERVER && <OwnRecoveries />}</Unopened>;
}
