import type { VNode } from "preact";
import { seatOf, type Table } from "../../table/table.ts";
import { Menu } from "../board/menu.tsx";
import { post } from "../net/api.ts";
import { known } from "../net/known.ts";
import { Form } from "../ui/form.tsx";
import { ShareLink } from "../ui/share.tsx";
import type { TableConnection } from "./connection.ts";

export function TableMenu({ table }: { connection: TableConnection; table: Table }): VNode {
  const seat = seatOf(table, known.value?.id);
  const path = `/tables/${table.id}`;
  return (
    <Menu title="This table">
      {(close) => (
        <>
          <div class="row">
            <a href={`${path}/rolls`}>This table's rolls</a>
            <a href={`/api${path}/record`} download={`brink-${table.id}.json`}>
              Download the record
            </a>
            <a href={`/rules/${table.game.id}`}>How to play</a>
          </div>
          <details>
            <summary>Share this table</summary>
            <div class="stack">
              <ShareLink path={path} />
            </div>
          </details>
          {table.status === "playing" && table.position.left[seat] === false && (
            <details>
              <summary>Resign</summary>
              <Form submit="Yes, resign" tone="danger" onSubmit={() => post(`${path}/resignation`).then(close)}>
                <p>You leave this game for good, and your round wins no longer count.</p>
              </Form>
            </details>
          )}
        </>
      )}
    </Menu>
  );
}
