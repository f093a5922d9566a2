import type { VNode } from "preact";
import { counted } from "../../games/lists.ts";
import { Icon } from "../ui/icon.tsx";
import type { TableConnection } from "./connection.ts";

interface Props {
  readonly connection: TableConnection;
}

export function Alarm({ connection }: Props): VNode | null {
  return connection.alarm.value ? (
    <p class="notice loud" role="alert">
      <Icon name="warning" /> These dice failed their check. {connection.alarm.value} Save the record and tell a GM.
    </p>
  ) : null;
}

export function ConnectionLost({ connection }: Props): VNode | null {
  return connection.connected.value ? null : (
    <p class="notice small" role="status">
      Reconnecting… Your game is safe.
    </p>
  );
}

export function CheckMark({ connection }: Props): VNode | null {
  const rolls = connection.table?.rolls ?? 0;
  if (connection.alarm.value || rolls === 0) return null;
  return (
    <a class="check-mark" href={`/tables/${connection.id}/rolls`} title="Checked on this device">
      <Icon name="check" />
      <span>{counted(rolls, "roll")} checked</span>
    </a>
  );
}
