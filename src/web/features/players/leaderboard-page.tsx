import type { VNode } from "preact";
import type { Season, SeasonTable } from "../../../api/community.ts";
import type { Leaderboard } from "../../../api/players.ts";
import { allOf, named, type Words } from "../../../core/message.ts";
import { to, withQuery } from "../../nav/addresses.ts";
import type { PageProps } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { Loaded, useLoad } from "../../net/load.tsx";
import { currentSeason } from "../../parts/current-season.ts";
import { linkTo } from "../../parts/links.tsx";
import { shownName } from "../../parts/stored-words.ts";
import { chosenDayInWords } from "../../ui/date-field.ts";
import { ForumCopy } from "../../ui/forum.tsx";
import { Icon } from "../../ui/icon.tsx";
import { msg, rich, Say, sayPlainly, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { Ranking } from "./ranking.tsx";
import { RankedHound, rankOf } from "./ranks.tsx";

const PLACES_POSTED = 30;

const seasonPath = ({ id }: Season): string => withQuery(to("leaderboard"), { season: id });

function tellChampions({ champions }: Season): Words {
  return msg("{count, plural, =0 {No champion} one {Champion: {names}} other {Champions: {names}}}", {
    count: champions.length,
    names: allOf(champions.map(shownName).map(named)),
  });
}

function Levels({ players }: Leaderboard): VNode {
  if (players.length === 0) {
    return (
      <p>
        {rich("Nobody has a level yet. Hit 21 in an approved game of <link>Darkhound Jack</link> to be the first.", {
          link: linkTo(withQuery(to("lobby"), { game: "darkhound-jack" })),
        })}
      </p>
    );
  }
  const rows = players.map((player) => ({
    player,
    place: players.findIndex(({ level }) => level === player.level) + 1,
    figures: [player.level],
  }));
  const lines = rows.slice(0, PLACES_POSTED).map(({ place, player }) =>
    sayPlainly(
      msg("{place}. {name}: level {level}, {rank}", {
        place,
        name: named(player.name),
        level: player.level,
        rank: rankOf(player.level).name,
      }),
    ),
  );
  return (
    <>
      <div class="podium" aria-hidden="true">
        {players.slice(0, 3).map((player) => (
          <div key={player.id}>
            <RankedHound level={player.level} />
            <bdi>{player.name}</bdi>
          </div>
        ))}
      </div>
      <Ranking title={t("The highest levels")} columns={[t("Level")]} rows={rows} />
      <ForumCopy
        post={{
          heading: t("The highest levels"),
          lines,
          link: { text: t("See the leaderboard"), path: to("leaderboard") },
        }}
      />
    </>
  );
}

function Standings({ season }: { season: SeasonTable }): VNode {
  const { name, startsAt, endsAt, firstDay, lastDay, closed, standings } = season;
  const lines = standings
    .slice(0, PLACES_POSTED)
    .map(({ player, ...score }) =>
      sayPlainly(
        msg(
          "{place}. {name}: {wins} won of {games}, {rounds, plural, one {# round} other {# rounds}}, {jacks, plural, one {# DarkhoundJack} other {# DarkhoundJacks}}",
          { ...score, name: named(shownName(player)) },
        ),
      ),
    );
  if (closed) lines.push(sayPlainly(tellChampions(season)));
  return (
    <>
      <h2 class="wraps" dir="auto">
        {name}
      </h2>
      <p class="soft">
        {t("From {start} to {end}. Approved games count, so everyone starts level.", {
          start: chosenDayInWords(firstDay, startsAt),
          end: chosenDayInWords(lastDay, endsAt),
        })}
      </p>
      {closed && (
        <p class="notice good wraps">
          <Icon name="crown" /> <Say words={tellChampions(season)} />
        </p>
      )}
      {standings.length === 0 ? (
        <p>{t("No game of this season has finished yet.")}</p>
      ) : (
        <>
          <Ranking
            title={t("The season's table")}
            columns={[t("Wins"), t("Jacks"), t("Rounds"), t("Games")]}
            rows={standings.map(({ place, player, wins, jacks, rounds, games }) => ({
              place,
              player,
              figures: [wins, jacks, rounds, games],
            }))}
          />
          <ForumCopy
            post={{ heading: name, lines, link: { text: t("See the leaderboard"), path: seasonPath(season) } }}
          />
        </>
      )}
    </>
  );
}

export function LeaderboardPage({ query }: PageProps): VNode {
  const levels = useLoad(api("/leaderboard"), "people");
  const seasons = useLoad(api("/seasons")).data?.seasons ?? [];
  const shown = seasons.find(({ id }) => id === query.get("season")) ?? currentSeason(seasons);
  const table = useLoad(shown ? api("/seasons/:id", { id: shown.id }) : null, "lobby");
  const others = seasons.filter((season) => season !== shown);
  usePage(t("Leaderboard"), "ember");
  return (
    <div class={shown ? "page" : "page narrow"}>
      <h1>{t("Leaderboard")}</h1>
      <div class="columns">
        {shown && (
          <div class="stack">
            <section class="card">
              <Loaded load={table}>{(season) => <Standings season={season} />}</Loaded>
            </section>
            {others.length > 0 && (
              <section class="card">
                <h2>{t("Other seasons")}</h2>
                <ul class="list wraps">
                  {others.map((season) => (
                    <li key={season.id}>
                      <a href={seasonPath(season)} dir="auto">
                        {season.name}
                      </a>{" "}
                      <span class="soft">
                        {season.closed ? (
                          <Say words={tellChampions(season)} />
                        ) : (
                          chosenDayInWords(season.firstDay, season.startsAt)
                        )}
                      </span>
                    </li>
                  ))}
                </ul>
              </section>
            )}
          </div>
        )}
        <section class="card">
          <h2>{t("Levels")}</h2>
          <Loaded load={levels}>{({ players }) => <Levels players={players} />}</Loaded>
        </section>
      </div>
    </div>
  );
}
