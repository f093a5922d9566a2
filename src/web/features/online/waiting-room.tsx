import type { VNode } from "preact";
import { counted } from "../../../core/lists.ts";
import { describeRules } from "../../../games/target-100/rule-text.ts";
import { keptFor, seatFor } from "../../../table/seating.ts";
import { earnsLevels, seatOf, type Table } from "../../../table/table.ts";
import { BotOptions } from "../../board/bot-options.tsx";
import { gamePath } from "../../nav/links.ts";
import { post } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { Approval } from "../../parts/approval.tsx";
import { ensurePlayer, NameField } from "../../parts/name-field.tsx";
import { clockName, FORFEIT_RULE } from "../../parts/table-list.tsx";
import { Field, type Fields, Form, useTask } from "../../ui/form.tsx";
import { ShareLink } from "../../ui/share.tsx";
import { Alert, Waiting } from "../../ui/states.tsx";
import type { TableConnection } from "./connection.ts";
import { sitAt, standUp } from "./sit.ts";
import { Alarm, ConnectionLost } from "./table-notices.tsx";

export function WaitingRoom({ connection, table }: { connection: TableConnection; table: Table }): VNode {
  const me = known.value;
  const { id, game, settings, seats } = table;
  const task = useTask();
  const seated = seatOf(table, me?.id) !== -1;
  const empty = seats.filter((seat) => seat === null).length;
  const facts = [
    settings.rules && describeRules(settings.rules),
    game.needsApproval && (earnsLevels(table) ? "For levels, once a GM approves" : "Friendly: no GM, no levels"),
    settings.clock ? clockName(settings.clock) : "No clock",
    settings.unlisted && "Unlisted",
  ];

  async function sit(fields: Fields): Promise<void> {
    await ensurePlayer(fields);
    await sitAt({ id, commitment: settings.commitment });
    connection.audit();
    await connection.refresh();
  }

  const free = (player: string): Promise<void> => task.run(() => post(`/tables/${id}/free-seat`, { player }));

  return (
    <div class="page">
      <div>
        <h1>{game.name}</h1>
        <p class="soft">
          {facts.filter(Boolean).join(" · ")} · <a href={gamePath("rules", game)}>How to play</a>
        </p>
        {settings.clock && <p class="soft small">{FORFEIT_RULE}</p>}
      </div>
      <Alarm connection={connection} />
      <ConnectionLost connection={connection} />
      <div class="columns">
        <section class="card">
          <h2>Players</h2>
          <ol class="chairs">
            {seats.map((seat, index) => {
              const owner = keptFor(table, index);
              return (
                <li key={index} data-seat={index} data-taken={seat !== null}>
                  {seat && <bdi>{connection.nameOf(seat.player)}</bdi>}
                  {!seat &&
                    (owner ? (
                      <span>
                        Kept for <bdi>{connection.nameOf(owner)}</bdi>
                      </span>
                    ) : (
                      "Free seat"
                    ))}
                  {owner && (seated || owner === me?.id) && (
                    <button type="button" class="button slim" onClick={() => free(owner)}>
                      {seated ? "Free this seat" : "No, thanks"}
                    </button>
                  )}
                  {seat && seat.player === me?.id && <span class="tag">you</span>}
                </li>
              );
            })}
          </ol>
          <Alert message={task.error} />
          {!seated && seatFor(table, me?.id) !== -1 ? (
            <Form submit="Take a seat" onSubmit={sit}>
              <NameField />
            </Form>
          ) : (
            <Waiting>Waiting for {empty > 0 ? counted(empty, "more player") : "a GM to approve the game"}…</Waiting>
          )}
          {seated && empty > 0 && !earnsLevels(table) && (
            <details>
              <summary>Give a seat to the computer</summary>
              <Form submit="Seat the bot" tone="" onSubmit={(fields) => post(`/tables/${id}/bots`, fields)}>
                <Field label="Bot">
                  <select name="strength">
                    <BotOptions />
                  </select>
                </Field>
              </Form>
            </details>
          )}
          {empty === 0 && me?.gm && <Approval table={id} />}
          {seated && <Form submit="Leave the table" tone="" onSubmit={() => standUp(id)} />}
        </section>
        <section class="card">
          <h2>{empty > 0 ? "Invite a friend" : "Invite someone to watch"}</h2>
          <ShareLink path={`/tables/${id}`} />
        </section>
      </div>
    </div>
  );
}
