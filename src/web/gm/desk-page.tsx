import type { VNode } from "preact";
import type { Desk } from "../../api/gm.ts";
import { Loaded, useLoad } from "../net/load.tsx";
import { useMe } from "../net/me.ts";
import { TableList } from "../online/table-list.tsx";
import { usePage } from "../ui/page.ts";
import { Waiting } from "../ui/states.tsx";
import { Approval } from "./approval.tsx";

function OpenDesk(): VNode {
  const desk = useLoad<Desk>("/gm/desk", "lobby");
  return (
    <Loaded load={desk}>
      {({ queue }) => (
        <section class="card">
          <h2>Waiting for approval</h2>
          <TableList tables={queue} empty="No game is waiting. A table appears here as soon as it is full.">
            {(table) => <Approval table={table.id} />}
          </TableList>
        </section>
      )}
    </Loaded>
  );
}

export function DeskPage(): VNode {
  const me = useMe();
  usePage("GM's desk", "ember");
  return (
    <div class="page">
      <h1>GM's desk</h1>
      {me === undefined && <Waiting />}
      {me?.gm && <OpenDesk />}
      {me !== undefined && !me?.gm && (
        <p class="card">
          <span>
            This desk is for GMs. Whoever runs the server can make one with <code>npm run brink -- gm NAME</code>.
          </span>
        </p>
      )}
    </div>
  );
}
