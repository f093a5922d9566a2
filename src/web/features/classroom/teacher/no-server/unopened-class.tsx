import type { ComponentProps, VNode } from "preact";
import { t } from "../../../../ui/language.tsx";
import { Failed } from "../../../../ui/states.tsx";
import { Unopened } from "../../shared/unopened.tsx";
import { OpenClassFile } from "./open-file.tsx";

export function UnopenedClass({ load }: Pick<ComponentProps<typeof Unopened>, "load">): VNode {
  if (load.error?.status !== 404) return <Unopened load={load} />;
  return (
    <Failed
      title={t("This class is not on this device")}
      message={t("It has been deleted, or this browser has forgotten it. If you saved it to a file, open that.")}
    >
      <OpenClassFile />
    </Failed>
  );
}
