import type { VNode } from "preact";
import { post } from "../net/api.ts";
import { useTask } from "../ui/form.tsx";
import { Alert } from "../ui/states.tsx";
import { ActButton } from "./act-button.tsx";

export function Approval({ table }: { table: string }): VNode {
  const task = useTask();
  return (
    <div class="row">
      <button type="button" class="button primary" onClick={() => task.run(() => post(`/tables/${table}/approval`))}>
        Approve
      </button>
      <ActButton
        label="Decline"
        onAct={({ reason }) => post(`/tables/${table}/interventions`, { act: "decline", reason })}
      >
        <p>The table closes, and its players see your reason.</p>
      </ActButton>
      <Alert message={task.error} />
    </div>
  );
}
