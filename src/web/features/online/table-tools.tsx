import type { VNode } from "preact";
import { isSlow } from "../../../table/clock.ts";
import type { GmAct } from "../../../table/commands.ts";
import type { NameOf } from "../../../table/incidents.ts";
import { voidableRounds } from "../../../table/interventions.ts";
import { playerAt, type Table } from "../../../table/table.ts";
import { post } from "../../net/api.ts";
import { ActButton } from "../../parts/act-button.tsx";
import { findPlayer } from "../../parts/find-player.ts";
import { SelectField } from "../../ui/field.tsx";
import { type Fields, TextField } from "../../ui/form.tsx";
import { t } from "../../ui/language.tsx";
import { site } from "../../ui/site.ts";

export function TableTools({ table, nameOf }: { table: Table; nameOf: NameOf }): VNode {
  const act =
    (gmAct: (fields: Fields) => GmAct | Promise<GmAct>) =>
    async (reason: string, fields: Fields): Promise<unknown> =>
      post("/tables/:id/interventions", { id: table.id }, { ...(await gmAct(fields)), reason });
  const seatField = (
    <SelectField
      label={t("Player")}
      name="seat"
      options={table.position.left.flatMap((left, seat) => (left ? [] : [[seat, nameOf(playerAt(table, seat))]]))}
    />
  );

  return (
    <div class="row">
      {voidableRounds(table).map((round) => (
        <ActButton key={round} label={t("Void round {round}", { round })} onAct={act(() => ({ act: "void", round }))}>
          <p>
            {t(
              "Play goes back to the start of round {round}. The rolls since then stay in the archive, struck out, and any level they earned is taken back. Anyone who has since deleted their account resigns.",
              { round },
            )}
          </p>
          {table.settings.tournament && (
            <p>{t("Unless the tournament was cancelled, anyone who left it by withdrawal or suspension forfeits.")}</p>
          )}
          {table.settings.tournament && table.status === "finished" && !isSlow(table) && (
            <p>{t("If the tournament has ended, or has slowed to a day a turn, this game goes on at a day a turn.")}</p>
          )}
        </ActButton>
      ))}
      {table.status === "playing" && (
        <>
          <ActButton
            label={table.paused ? t("Resume") : t("Pause")}
            onAct={act(() => ({ act: table.paused ? "resume" : "pause" }))}
          >
            <p>{t("While a game is paused, nobody can move and no clock runs.")}</p>
          </ActButton>
          {site.value.kind !== "school" && !table.settings.tournament && (
            <ActButton
              label={t("Seat a substitute")}
              onAct={act(async ({ seat, name }) => ({
                act: "substitute",
                seat: Number(seat),
                player: (await findPlayer(name)).id,
              }))}
            >
              {seatField}
              <TextField
                label={t("Substitute's name")}
                hint={t("They take over the seat as it stands.")}
                name="name"
                required
              />
            </ActButton>
          )}
          <ActButton label={t("Forfeit a player")} onAct={act(({ seat }) => ({ act: "forfeit", seat: Number(seat) }))}>
            {seatField}
          </ActButton>
          <ActButton label={t("Cancel the game")} onAct={act(() => ({ act: "cancel" }))}>
            <p>{t("The game ends for good, with no winner. Levels already earned stay.")}</p>
          </ActButton>
        </>
      )}
    </div>
  );
}
