import type { VNode } from "preact";
import type { Person } from "../../../api/fields.ts";
import type { Order } from "../../../table/commands.ts";
import { voidableRounds } from "../../../table/interventions.ts";
import { playerAt, type Table } from "../../../table/table.ts";
import { withQuery } from "../../nav/addresses.ts";
import { get, post } from "../../net/api.ts";
import { ActButton } from "../../parts/act-button.tsx";
import { Field, type Fields } from "../../ui/form.tsx";

export function findPlayer(name: string | undefined): Promise<Person> {
  return get(withQuery("/players", { name }));
}

export function TableTools({ table, nameOf }: { table: Table; nameOf(player: string | undefined): string }): VNode {
  const act =
    (order: (fields: Fields) => Order | Promise<Order>) =>
    async (fields: Fields): Promise<unknown> =>
      post(`/tables/${table.id}/interventions`, { ...(await order(fields)), reason: fields.reason });
  const seatField = (
    <Field label="Player">
      <select name="seat">
        {table.position.left.map(
          (left, seat) =>
            left || (
              <option key={seat} value={seat}>
                {nameOf(playerAt(table, seat))}
              </option>
            ),
        )}
      </select>
    </Field>
  );

  return (
    <div class="row">
      {voidableRounds(table).map((round) => (
        <ActButton key={round} label={`Void round ${round}`} onAct={act(() => ({ act: "void", round }))}>
          <p>
            Play goes back to the start of round {round}. The rolls since then stay in the archive, struck out, and any
            level they earned is taken back. Anyone who has since deleted their account resigns.
          </p>
        </ActButton>
      ))}
      {table.status === "playing" && (
        <>
          <ActButton
            label={table.paused ? "Resume" : "Pause"}
            onAct={act(() => ({ act: table.paused ? "resume" : "pause" }))}
          >
            <p>While a game is paused, nobody can move and no clock runs.</p>
          </ActButton>
          <ActButton
            label="Seat a substitute"
            onAct={act(async ({ seat, name }) => ({
              act: "substitute",
              seat: Number(seat),
              player: (await findPlayer(name)).id,
            }))}
          >
            {seatField}
            <Field label="Substitute's name" hint="They take over the seat as it stands.">
              <input name="name" required autoComplete="off" />
            </Field>
          </ActButton>
          <ActButton label="Forfeit a player" onAct={act(({ seat }) => ({ act: "forfeit", seat: Number(seat) }))}>
            {seatField}
          </ActButton>
          <ActButton label="Cancel the game" onAct={act(() => ({ act: "cancel" }))}>
            <p>The game ends for good, with no winner. Levels already earned stay.</p>
          </ActButton>
        </>
      )}
    </div>
  );
}
