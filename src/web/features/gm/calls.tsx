import type { VNode } from "preact";
import type { Desk } from "../../../api/gm.ts";
import { post } from "../../net/api.ts";
import { PlayerLink } from "../../parts/player-link.tsx";
import { Form } from "../../ui/form.tsx";
import { When } from "../../ui/text.tsx";

export function Calls({ calls }: Pick<Desk, "calls">): VNode {
  if (calls.length === 0) return <p class="soft">Nobody has called. Players can call from their table's menu.</p>;
  return (
    <ul class="list">
      {calls.map(({ table, player, message, messages, at }) => (
        <li key={table + player.id}>
          <Form
            submit="Mark as dealt with"
            tone=""
            onSubmit={() => post(`/tables/${table}/calls/close`, { player: player.id, messages })}
            beside={
              <a class="button primary" href={`/tables/${table}`}>
                Go to the table
              </a>
            }
          >
            <p class="soft small">
              <PlayerLink player={player} />, <When time={at} />
            </p>
            {message.split("\n").map((line, index) => (
              <p key={index} dir="auto">
                {line}
              </p>
            ))}
          </Form>
        </li>
      ))}
    </ul>
  );
}
