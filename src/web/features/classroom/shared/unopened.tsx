import type { ComponentChildren, VNode } from "preact";
import type { ApiError } from "../../../net/api.ts";
import { t } from "../../../ui/language.tsx";
import { Failed, Waiting } from "../../../ui/states.tsx";

interface Props {
  readonly load: { readonly error: ApiError | undefined; reload(): void };
  /** Another way on. */
  readonly children?: ComponentChildren;
}

/** In place of a class's page whose data has not come. */
export function Unopened({ load: { error, reload }, children }: Props): VNode {
  if (!error) return <Waiting />;
  if (error.status === 404)
    return (
      <Failed
        title={t("This class has gone")}
        message={t(
          "It has been deleted, or its time has run out. If it should be here, check that the whole link was copied.",
        )}
      />
    );
  if (error.status !== 403) return <Failed message={error.message} retry={reload} />;
  return (
    <Failed title={t("This class is closed to you")} message={error.message}>
      {children}
    </Failed>
  );
}
