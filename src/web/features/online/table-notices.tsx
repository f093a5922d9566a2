import type { VNode } from "preact";
import { counted } from "../../../core/lists.ts";
import { MISSES_TO_FORFEIT } from "../../../table/clock.ts";
import { missedInWords } from "../../parts/table-list.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { TableConnection } from "./connection.ts";

interface Props {
  readonly connection: TableConnection;
}

export function Alarm({ connection }: Props): VNode | null {
  if (connection.alarm.value) {
    return (
      <p class="notice loud" role="alert">
        <Icon name="warning" /> These dice failed their check. {connection.alarm.value} Save the record and tell a GM.
      </p>
    );
  }
  return connection.strangeSalt.value ? (
    <div class="notice small row">
      <p role="status">Did you take your seat on another device?</p>
      <button type="button" class="button slim" onClick={() => connection.vouch(true)}>
        Yes, I did
      </button>
      <button type="button" class="button slim" onClick={() => connection.vouch(false)}>
        No
      </button>
    </div>
  ) : null;
}

export function MissedTurns({ missed }: { missed: number }): VNode | null {
  return missed > 0 ? (
    <p class={missed + 1 < MISSES_TO_FORFEIT ? "notice small" : "notice small bad"} role="status">
      {missedInWords(missed)}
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
  if (connection.alarm.value || connection.strangeSalt.value || rolls === 0) return null;
  return (
    <a class="check-mark" href={`/tables/${connection.id}/rolls`} title="Checked on this device">
      <Icon name="check" />
      <span>{counted(rolls, "roll")} checked</span>
    </a>
  );
}
