import type { ComponentChildren, VNode } from "preact";
import { MAX_REASON_LENGTH } from "../../../people/text.ts";
import { seatOf, type Table } from "../../../table/table.ts";
import { Menu } from "../../board/menu.tsx";
import { gamePath } from "../../nav/links.ts";
import { post } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { PlayerLink } from "../../parts/player-link.tsx";
import { Field, Form } from "../../ui/form.tsx";
import { ForumCopy } from "../../ui/forum.tsx";
import { ShareLink } from "../../ui/share.tsx";
import type { TableConnection } from "./connection.ts";
import { tablePost } from "./table-post.ts";

export function TableMenu({
  connection,
  table,
  children,
}: {
  connection: TableConnection;
  table: Table;
  children: ComponentChildren;
}): VNode {
  const seat = seatOf(table, known.value?.id);
  const path = `/tables/${table.id}`;
  // A call that has landed clears its form, even if its answer was lost.
  const calls = connection.history.value.filter(({ event }) => event.type === "called" && event.seat === seat);
  return (
    <Menu title="This table">
      {(close) => (
        <>
          <div class="row">
            <a href={`${path}/rolls`}>This table's rolls</a>
            <a href={`${path}/replay`}>History and replay</a>
            <a href={`/api${path}/record`} download={`brink-${table.id}.json`}>
              Download the record
            </a>
            <a href={gamePath("rules", table.game)}>How to play</a>
          </div>
          {children}
          <ForumCopy post={tablePost(table, (player) => connection.nameOf(player))} />
          <p class="row">
            Profiles:{" "}
            {table.seats.map(
              (each) =>
                each && (
                  <PlayerLink key={each.player} player={{ id: each.player, name: connection.nameOf(each.player) }} />
                ),
            )}
          </p>
          {seat !== -1 && (
            <details key={calls.length}>
              <summary>Call the GM</summary>
              <Form submit="Send" onSubmit={({ message }) => post(`${path}/calls`, { message }).then(close)}>
                <Field label="What is wrong?" hint="Only GMs see your message.">
                  <textarea name="message" required rows={3} maxLength={MAX_REASON_LENGTH} dir="auto" />
                </Field>
              </Form>
            </details>
          )}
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
