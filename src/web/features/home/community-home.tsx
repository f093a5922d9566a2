import { tellChampions } from "../../parts/standings.tsx";
import { Icon } from "../../ui/icon.tsx";
import "./site-homes.css";
import type { VNode } from "preact";
import { GAMES } from "../../../games/registry.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import { api } from "../../net/addresses.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { currentSeason } from "../../parts/current-season.ts";
import { JoinRequestNotice } from "../../parts/join-request.tsx";
import { PlayerLink } from "../../parts/links.tsx";
import { isMyTurn, TableList } from "../../parts/table-list.tsx";
import { RunningTournaments } from "../../parts/tournament-list.tsx";
import { Hound } from "../../skins/darkhound-jack/hound.tsx";
import { chosenDayInWords } from "../../ui/date-field.ts";
import { Say, say, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { site } from "../../ui/site.ts";
import { dateInWords } from "../../ui/text.tsx";
import { GameCard, People } from "./home-page.tsx";

const TABLES_SHOWN = 5;
const PLACES_SHOWN = 5;

const OWN_GAME_FIRST = [...GAMES].sort(
  (a, b) => Number(b.audience === "community") - Number(a.audience === "community"),
);

function YourTurns(): VNode {
  const load = useLoad(api("/me/tables"), "my-games");
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t("Your turns")}</h2>
        <a href={to("lobby")}>{t("My games")}</a>
      </div>
      <Loaded load={load}>
        {({ tables, offers }) => (
          <TableList tables={[...tables.filter(isMyTurn), ...offers]} empty={t("Nobody is waiting for you.")}>
            {(table) => offers.includes(table) && <span class="tag bright">{t("A seat for you")}</span>}
          </TableList>
        )}
      </Loaded>
    </section>
  );
}

function WantingPlayers({ me }: { me: string | undefined }): VNode {
  const load = useLoad(api("/lobby"), "lobby");
  return (
    <section class="card">
      <div class="row spread">
        <h2>{t("Tables that want a player")}</h2>
        <a href={to("lobby")}>{t("All tables")}</a>
      </div>
      <Loaded load={load}>
        {({ open }) => (
          <TableList
            tables={open
              .filter(({ seats }) => !seats.some(({ id }) => id === me))
              .sort((a, b) => b.seats.length - a.seats.length)
              .slice(0, TABLES_SHOWN)}
            empty={t("No table wants a player just now.")}
          />
        )}
      </Loaded>
      <div class="row">
        <a class="button primary" href={withQuery(to("lobby"), { game: OWN_GAME_FIRST[0]?.id, listed: "1" })}>
          {t("Open a table")}
        </a>
      </div>
    </section>
  );
}

function Season(): VNode | null {
  const current = currentSeason(useLoad(api("/seasons")).data?.seasons ?? []);
  const season = useLoad(current ? api("/seasons/:id", { id: current.id }) : null, "lobby").data;
  if (!season) return null;
  return (
    <section class="card">
      <div class="row spread">
        <h2 class="wraps" dir="auto">
          {season.name}
        </h2>
        <a href={withQuery(to("leaderboard"), { season: season.id })}>{t("Leaderboard")}</a>
      </div>
      <p class="soft small">
        {t("{start} to {end}", {
          start: chosenDayInWords(season.firstDay, season.startsAt),
          end: chosenDayInWords(season.lastDay, season.endsAt),
        })}
      </p>
      {season.closed && (
        <p class="wraps">
          <Icon name="crown" /> <Say words={tellChampions(season.champions)} />
        </p>
      )}
      {season.standings.length === 0 ? (
        <p class="soft">{t("No game of this season has finished yet.")}</p>
      ) : (
        <ol class="list brief">
          {season.standings.slice(0, PLACES_SHOWN).map(({ place, player, wins }) => (
            <li key={player.id}>
              <b>{say(place)}</b>
              <PlayerLink player={player} />
              <span class="soft">{t("{wins, plural, one {# win} other {# wins}}", { wins })}</span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function LatestJacks(): VNode {
  const load = useLoad(api("/jacks"), "people");
  return (
    <section class="card">
      <h2>{t("The latest DarkhoundJacks")}</h2>
      <Loaded load={load}>
        {({ jacks }) =>
          jacks.length === 0 ? (
            <p class="soft">{t("Nobody has hit 21 in an approved game yet.")}</p>
          ) : (
            <ul class="list brief">
              {jacks.map(({ player, at, table, roll }) => (
                <li key={`${table} ${roll}`}>
                  <Hound />
                  <PlayerLink player={player} />
                  <a class="soft small" href={to("tableRoll", { id: table, number: roll })}>
                    {dateInWords(at)}
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}

export function CommunityHome(): VNode {
  const me = useMe();
  usePage(t("Home"), "ember");
  return (
    <div class="page community-home">
      <div class="row spread">
        <h1 class="wraps" dir="auto">
          {site.value.name ?? say(OWN_GAME_FIRST[0]?.title ?? "")}
        </h1>
        {me === null && <a href={to("account")}>{t("Sign in")}</a>}
      </div>
      <JoinRequestNotice />
      <div class="columns">
        <div class="stack">
          {me && <YourTurns key={me.id} />}
          <WantingPlayers me={me?.id} />
        </div>
        <div class="stack">
          <RunningTournaments />
          <Season />
          <LatestJacks />
        </div>
      </div>
      <People />
      <div class="columns even">
        {OWN_GAME_FIRST.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
    </div>
  );
}
