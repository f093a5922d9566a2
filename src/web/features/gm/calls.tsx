import type { VNode } from "preact";
import type { Desk } from "../../../api/gm.ts";
import { to } from "../../nav/addresses.ts";
import { post } from "../../net/api.ts";
import { PlayerLink } from "../../parts/links.tsx";
import { Form } from "../../ui/form.tsx";
import { rich, t } from "../../ui/language.tsx";
import { When } from "../../ui/text.tsx";

export function Calls({ calls }: Pick<Desk, "calls">): VNode {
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
          </Form>
        </li>
      ))}
    </ul>
  );
}
