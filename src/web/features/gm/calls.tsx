import type { VNode } from "preact";
import type { Desk } from "../../../api/gm.ts";
import { message } from "../../../core/message.ts";
import { to } from "../../nav/addresses.ts";
import { api } from "../../net/addresses.ts";
import { post } from "../../net/api.ts";
import { useLoad } from "../../net/load.tsx";
import { PlayerLink } from "../../parts/links.tsx";
import { Form } from "../../ui/form.tsx";
import { rich, say, t } from "../../ui/language.tsx";
import { When } from "../../ui/text.tsx";

const OWN_TABLE = message("own-table");

export function Calls({ calls }: Pick<Desk, "calls">): VNode {
  const own = useLoad(api("/me/tables"), "my-games").data?.tables ?? [];
  return (
    <ul class="list">
      {calls.map(({ table, player, message, messages, at }) => (
        <li key={table + player.id}>
          <Form
            submit={t("Mark as dealt with")}
            tone=""
            onSubmit={() => post("/tables/:id/calls/close", { id: table }, { player: player.id, messages })}
            beside={
              <a class="button primary" href={to("table", { id: table })}>
                {t("Go to the table")}
              </a>
            }
          >
            <p class="soft small">
              {rich("{player}, {when}", { player: <PlayerLink player={player} />, when: <When time={at} /> })}
            </p>
            {message.split("\n").map((line, index) => (
              <p key={index} dir="auto">
                {line}
              </p>
            ))}
            {own.some(({ id }) => id === table) && <p class="soft small">{say(OWN_TABLE)}</p>}
          </Form>
        </li>
      ))}
    </ul>
  );
}
