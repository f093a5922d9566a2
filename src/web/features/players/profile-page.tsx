import type { VNode } from "preact";
import type { Ledger } from "../../../api/players.ts";
import { named } from "../../../core/message.ts";
import { strengthOf } from "../../../people/bots.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import type { PageProps } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { Unloaded, useLoad } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { Paged } from "../../net/paged.tsx";
import { lastDayAway } from "../../parts/away.ts";
import { PurgeButton } from "../../parts/purge-button.tsx";
import { RankedHound, rankOf } from "../../parts/ranks.tsx";
import { shownName } from "../../parts/stored-words.ts";
import { TableList } from "../../parts/table-list.tsx";
import { gameTitle } from "../../parts/table-words.ts";
import { Icon } from "../../ui/icon.tsx";
import { msg, rich, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { site } from "../../ui/site.ts";
import { When } from "../../ui/text.tsx";
import { PlayerTools } from "./player-tools.tsx";

const CAUSES = {
  jack: msg("A DarkhoundJack"),
  void: msg("Taken back with a voided round"),
  adjustment: msg("Adjusted by a GM"),
  imported: msg("Imported from the members' sheet"),
};

function LedgerEntry({ entry }: { entry: Ledger["entries"][number] }): VNode {
  const { change, cause, table, roll, reason, at } = entry;
  return (
    <li>
      <b dir="ltr">{(change < 0 ? "−" : "+") + say(Math.abs(change))}</b>{" "}
      {table ? (
        <a href={to("tableRoll", { id: table, number: roll ?? "" })}>{say(CAUSES[cause])}</a>
      ) : (
        say(CAUSES[cause])
      )}
      {reason && <p dir="auto">{reason}</p>}
      <p class="soft small">
        <When time={at} />
      </p>
    </li>
  );
}

export function ProfilePage({ params: { id = "" } }: PageProps): VNode {
  const me = useMe();
  const load = useLoad(api("/players/:id/profile", { id }), "people");
  const player = load.data;
  const isSchool = site.value.kind === "school";
  const won = useLoad(isSchool ? null : api("/seasons")).data?.seasons.filter(({ champions }) =>
    champions.some((champion) => champion.id === id),
  );
  usePage(player ? say(named(shownName(player))) : t("Player"), isSchool ? "paper" : "ember");
  if (!player) return <Unloaded load={load} what="player" />;
  const { name: rank, from, next } = rankOf(player.level);
  return (
    <div class="page">
      <div class="kennel">
        {!isSchool && <RankedHound level={player.level} />}
        <div class="stack">
          <h1 class="wraps">
            <bdi>{shownName(player)}</bdi>
          </h1>
          <div class="row keypad">
            {!isSchool && <b>{say(rank)}</b>}
            {(!isSchool || player.level > 0) && (
              <span class="tag bright">{t("Level {level}", { level: player.level })}</span>
            )}
            {player.gm && <span class="tag">{t("GM")}</span>}
            {player.away && <span class="soft">{t("Away until {date}", { date: lastDayAway(player.away) })}</span>}
            {player.suspended && <span class="tag">{t("Suspended")}</span>}
            {player.silenced && <span class="tag">{t("Silenced")}</span>}
          </div>
          {next && !isSchool && (
            <label class="stack soft small">
              <progress value={player.level - from} max={next[0] - from} />
              {t("{count, plural, one {# more DarkhoundJack} other {# more DarkhoundJacks}} to become {rank}", {
                count: next[0] - player.level,
                rank: next[1],
              })}
            </label>
          )}
          {won?.map((season) => (
            <a key={season.id} class="wraps" href={withQuery(to("leaderboard"), { season: season.id })}>
              <Icon name="crown" /> {rich("Champion of {season}", { season: named(season.name) })}
            </a>
          ))}
        </div>
      </div>
      <div class="row">
        {!isSchool && (
          <>
            <a href={withQuery(to("archive"), { player: id })}>{t("Every roll")}</a>
            <a href={withQuery(to("faces"), { player: id })}>{t("How even are their dice?")}</a>
          </>
        )}
        {me?.id === id && <a href={to("account")}>{t("My account")}</a>}
        {me && me.id !== id && !player.deleted && !strengthOf(id) && (
          <a href={withQuery(to("lobby"), { game: "darkhound-jack", invite: player.name })}>{t("Invite to a table")}</a>
        )}
        {me?.gm && player.deleted && <PurgeButton player={player} onPurged={load.reload} />}
      </div>
      {me?.gm && !player.deleted && !strengthOf(id) && <PlayerTools player={player} onChange={load.reload} />}
      <div class="columns">
        <section class="card">
          <h2>{t("Games")}</h2>
          {player.results.map(({ game, won, tied, lost }) => (
            <p key={game}>
              {rich("<b>{game}:</b> {won} won, {tied} tied, {lost} lost", {
                game: gameTitle({ game }),
                won,
                tied,
                lost,
              })}
            </p>
          ))}
          <Paged
            path={api("/players/:id/tables", { id })}
            items={(page) => page.tables}
            empty={me?.id === id ? t("No games yet.") : t("No listed games yet.")}
          >
            {(tables) => (
              <TableList tables={tables} empty="">
                {({ seats, unlisted }) => (
                  <>
                    {!seats.some((seat) => seat.id === id) && <span class="tag">{t("Replaced by a substitute")}</span>}
                    {unlisted && <span class="tag">{t("Unlisted: only you see it here")}</span>}
                  </>
                )}
              </TableList>
            )}
          </Paged>
        </section>
        <section class="card">
          <h2>{t("How each level came")}</h2>
          <Paged
            key={player.level}
            path={api("/players/:id/ledger", { id })}
            items={(page) => page.entries}
            empty={t("No levels yet. Each DarkhoundJack in an approved game earns one.")}
          >
            {(entries) => (
              <ul class="list">
                {entries.map((entry) => (
                  <LedgerEntry key={entry.id} entry={entry} />
                ))}
              </ul>
            )}
          </Paged>
        </section>
      </div>
    </div>
  );
}
