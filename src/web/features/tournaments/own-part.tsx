// What the reader can do in a tournament now.
import type { VNode } from "preact";
import type { TournamentView } from "../../../api/tournaments.ts";
import { message } from "../../../core/message.ts";
import { tablePath } from "../../nav/links.ts";
import { post } from "../../net/api.ts";
import { known } from "../../net/known.ts";
import { useMe } from "../../net/me.ts";
import { FINAL_WAITS } from "../../parts/away.ts";
import { ensurePlayer, NameField } from "../../parts/name-field.tsx";
import { NotifyMe } from "../../parts/notify-me.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { type Fields, Form } from "../../ui/form.tsx";
import { rich, say, t } from "../../ui/language.tsx";
import { When } from "../../ui/text.tsx";
import { awaitsHolidays, namesIn, type Pairing } from "./rounds.tsx";

interface Props {
  readonly tournament: TournamentView;
  reload(): void;
}

function NextTable({ tournament, table, me }: { tournament: TournamentView; table: Pairing; me: string }): VNode {
  const toSit = table.awaited.includes(me);
  const mayStartSooner = tournament.inFinal && table.away.length > 0;
  return (
    <>
      <p class="wraps">
        {rich("Your table is with {players}.", {
          players: namesIn(
            tournament,
            table.players.filter((id) => id !== me && !table.absent.includes(id)),
          ),
        })}{" "}
        {toSit && mayStartSooner && say(FINAL_WAITS)}
        {toSit &&
          !mayStartSooner &&
          table.deadline &&
          rich("Take your seat by {time}.", { time: <When time={table.deadline} /> })}
      </p>
      <div class="row">
        <a class="button primary" href={tablePath(table)}>
          {t("Go to your table")}
        </a>
      </div>
    </>
  );
}

/** Until then, another may take its place. */
function hasFinalBegun({ rounds }: TournamentView): boolean {
  return rounds.some(({ final, tables }) => final && tables.some(({ status }) => status === "playing"));
}

function tellWait(tournament: TournamentView, me: string): string {
  const { status, rounds } = tournament;
  if (status === "open") return t("You have entered. Your first table shows here when a GM starts the tournament.");
  if (hasFinalBegun(tournament)) return t("The final has begun, and you can watch it.");
  if (rounds.at(-1)?.final) return t("The final is seated. If it cannot be played, you may be called to another.");
  if (awaitsHolidays(tournament)) return t("You are seated once the next round can begin.");
  if (rounds.at(-1)?.away.includes(me)) return t("You sit this round out on holiday, and stay in the tournament.");
  return rounds.at(-1)?.byes.includes(me)
    ? t("You have a bye in this round. The next is seated when its games have ended.")
    : t("The next round is seated when every game of this one has ended.");
}

function Withdraw({ tournament: { id, status }, reload }: Props): VNode {
  const isGm = useMe()?.gm;
  return (
    <ConfirmButton
      label={t("Withdraw from the tournament")}
      question={t("Withdraw from this tournament?")}
      yes={t("Withdraw from the tournament")}
      run={() => post("/tournaments/:id/withdrawal", { id }).finally(reload)}
    >
      {status === "open"
        ? t("You can enter again until it starts.")
        : t("You forfeit any game of yours that has not ended, and are seated no more.")}{" "}
      {status !== "open" && isGm && say(message("tournament.gm-withdrew"))}
    </ConfirmButton>
  );
}

export function OwnPart({ tournament, reload }: Props): VNode | null {
  const { id, status, rounds, standings } = tournament;
  const me = known.value?.id ?? "";
  const own = standings.find(({ player }) => player.id === me);
  const isGm = useMe()?.gm === true;
  const hasFinal = rounds.some(({ final }) => final);
  if (status === "finished" || status === "cancelled" || (!own && status !== "open")) return null;

  async function enter(fields: Fields): Promise<void> {
    await ensurePlayer(fields);
    await post("/tournaments/:id/entries", { id }).finally(reload);
  }

  if (!own || own.out) {
    return (
      <section class="card">
        {own && (
          <p role="status">
            {own.out === "absent"
              ? t("You did not take your seat in time, so you are out.")
              : t("You are out of this tournament.")}
          </p>
        )}
        {!hasFinal && !(isGm && own && own.out !== "absent") && (
          <Form submit={own ? t("Come back in") : t("Enter the tournament")} onSubmit={enter}>
            <NameField />
          </Form>
        )}
        {isGm && own?.out === "absent" && (
          <div class="row">
            <Withdraw tournament={tournament} reload={reload} />
          </div>
        )}
      </section>
    );
  }

  const tables = rounds
    .flatMap((round) => round.tables)
    .filter(
      ({ status, players, absent, left }) =>
        ["open", "playing"].includes(status) && players.includes(me) && ![...absent, ...left].includes(me),
    );
  return (
    <section class="card">
      <div class="stack" role="status">
        {tables.map((table) => (
          <NextTable key={table.id} tournament={tournament} table={table} me={me} />
        ))}
        {tables.length === 0 && <p>{tellWait(tournament, me)}</p>}
      </div>
      {(!hasFinalBegun(tournament) || isGm || tables.length > 0) && (
        <div class="row">
          <NotifyMe label={t("Notify me on my turn")} />
          <Withdraw tournament={tournament} reload={reload} />
        </div>
      )}
    </section>
  );
}
