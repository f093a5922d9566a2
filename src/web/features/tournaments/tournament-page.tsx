import type { VNode } from "preact";
import type { TournamentView } from "../../../api/tournaments.ts";
import { named } from "../../../core/message.ts";
import { TABLE_SIZE } from "../../../tournament/tournament.ts";
import { to } from "../../nav/addresses.ts";
import type { PageProps } from "../../nav/router.ts";
import { api } from "../../net/addresses.ts";
import { post } from "../../net/api.ts";
import { Unloaded, useLoad } from "../../net/load.tsx";
import { useMe } from "../../net/me.ts";
import { ActButton } from "../../parts/act-button.tsx";
import { lastDayAway } from "../../parts/away.ts";
import { PlayerLink } from "../../parts/links.tsx";
import { RankedHound } from "../../parts/ranks.tsx";
import { StandingsTable, standingLines, tellChampions } from "../../parts/standings.tsx";
import { describeClock, factLine } from "../../parts/table-words.ts";
import { stateOf, tellEntrants } from "../../parts/tournament-list.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { ForumCopy, type Post } from "../../ui/forum.tsx";
import { Icon } from "../../ui/icon.tsx";
import { msg, rich, Say, say, sayPlainly, t } from "../../ui/language.tsx";
import { usePage } from "../../ui/page.tsx";
import { OwnPart } from "./own-part.tsx";
import { Rounds, roundLines } from "./rounds.tsx";
import { Rules } from "./rules.tsx";

function factsOf(tournament: TournamentView): string {
  const { status, roundCount, clock } = tournament;
  const rounds =
    status === "open" && msg("{roundCount, plural, one {# round} other {# rounds}}, with the final", { roundCount });
  return sayPlainly(
    factLine(status !== "finished" && stateOf(tournament), tellEntrants(tournament), rounds, describeClock(clock)),
  );
}

function postOf(tournament: TournamentView): Post {
  const { id, name, status, standings, champions, rounds } = tournament;
  const outcome =
    status === "finished" ? [sayPlainly(tellChampions(champions))] : status === "playing" ? roundLines(tournament) : [];
  return {
    heading: name,
    lines: [
      factsOf(tournament),
      ...outcome,
      ...(rounds.length > 0 ? [t("Standings"), ...standingLines(standings)] : []),
    ],
    link: {
      text: status === "open" ? t("Enter the tournament") : t("See the tournament"),
      path: to("tournament", { id }),
    },
  };
}

function GmTools({
  tournament: { id, status, entrants },
  reload,
}: {
  tournament: TournamentView;
  reload(): void;
}): VNode {
  return (
    <div class="row">
      {status === "open" &&
        (entrants < TABLE_SIZE ? (
          <p class="soft">{t("You can start it once three have entered.")}</p>
        ) : (
          <ConfirmButton
            label={t("Start the tournament")}
            question={t("Start with {entrants, plural, one {# entrant} other {# entrants}}?", { entrants })}
            yes={t("Start it")}
            run={() => post("/tournaments/:id/start", { id }).finally(reload)}
          >
            {t("Entries close, and the first round is seated. From then on it runs by itself.")}
          </ConfirmButton>
        ))}
      <ActButton
        label={t("Cancel the tournament")}
        onAct={(reason) => post("/tournaments/:id/cancellation", { id }, { reason }).finally(reload)}
      >
        <p>{t("It ends for good, with no champion. Games that have begun can be played out.")}</p>
      </ActButton>
    </div>
  );
}

function awayNote({ away }: TournamentView, id: string): string | undefined {
  const holiday = away.find(({ player }) => player === id);
  return holiday && t("Away until {date}", { date: lastDayAway(holiday) });
}

function Entrants(tournament: TournamentView): VNode {
  const { standings } = tournament;
  if (standings.length === 0) return <p class="soft">{t("Nobody has entered yet.")}</p>;
  return (
    <ul class="list wraps">
      {standings.map(({ player }) => (
        <li key={player.id} class="row entrant">
          <RankedHound level={player.level} />
          <span>
            <PlayerLink player={player} /> <span class="soft small">{awayNote(tournament, player.id)}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function TournamentPage({ params: { id = "" } }: PageProps): VNode {
  const me = useMe();
  const load = useLoad(api("/tournaments/:id", { id }), "lobby");
  const tournament = load.data;
  usePage(tournament ? say(named(tournament.name)) : t("Tournaments"), "ember");
  if (!tournament) return <Unloaded load={load} what="page" />;
  const { name, status, rounds, standings, champions, reason } = tournament;
  const parts = { tournament, reload: load.reload };
  return (
    <div class="page">
      <div>
        <h1 class="wraps">
          <bdi>{name}</bdi>
        </h1>
        <p class="soft">{factsOf(tournament)}</p>
      </div>
      {status === "finished" && (
        <div class="kennel notice good">
          {champions[0] && <RankedHound level={standings[0]?.player.level ?? 0} />}
          <h2 class="wraps">
            <Icon name="crown" /> <Say words={tellChampions(champions)} />
          </h2>
        </div>
      )}
      {reason && <p class="notice wraps">{rich("Reason: {reason}", { reason: named(reason) })}</p>}
      {me !== undefined && <OwnPart {...parts} />}
      {me?.gm && (status === "open" || status === "playing") && <GmTools {...parts} />}
      <div class="columns">
        <section class="card">
          <h2>{rounds.length > 0 ? t("Standings") : t("Entrants")}</h2>
          {rounds.length > 0 ? (
            <StandingsTable
              title={t("Standings")}
              standings={standings.map((each) => ({
                ...each,
                note: each.out ? t("Out of the tournament") : awayNote(tournament, each.player.id),
              }))}
            />
          ) : (
            <Entrants {...tournament} />
          )}
          <ForumCopy post={postOf(tournament)} />
        </section>
        <div class="stack">
          {rounds.length > 0 && <Rounds tournament={tournament} />}
          <Rules tournament={tournament} />
          <a href={to("tournaments")}>{t("All tournaments")}</a>
        </div>
      </div>
    </div>
  );
}
