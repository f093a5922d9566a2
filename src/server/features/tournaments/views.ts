import type { Person } from "../../../api/fields.ts";
import type { TournamentHead, TournamentView } from "../../../api/tournaments.ts";
import { isoTime } from "../../../records/make.ts";
import { findPeople, personIn } from "../../../store/players.ts";
import { awaited } from "../../../table/seating.ts";
import { pointsOf } from "../../../table/standings.ts";
import { standingsOf } from "../../../tournament/standings.ts";
import { championsOf, expectedIn, type Pairing, statusOf, type Tournament } from "../../../tournament/tournament.ts";
import type { Services } from "../../services.ts";
import type { Running } from "../../streams/tournaments.ts";

export function headOf(tournament: Tournament, people: Readonly<Record<string, Person>>): TournamentHead {
  const { id, name, clock, cut, roundCount, rounds, entrants } = tournament;
  return {
    ...{ id, name, clock, cut, roundCount },
    status: statusOf(tournament),
    round: rounds.length,
    inFinal: rounds.at(-1)?.final === true,
    entrants: entrants.length,
    champions: championsOf(tournament).map((player) => personIn(people, player)),
  };
}

export async function viewOf(services: Services, { tournament, tables }: Running): Promise<TournamentView> {
  const people = await findPeople(
    services.store.db,
    tournament.entrants.map(({ player }) => player),
  );
  function tableOf({ id, players, outcome }: Pairing): TournamentView["rounds"][number]["tables"][number] {
    const live = tables.find((table) => table.id === id);
    const open = outcome ? undefined : live;
    const due = open && services.tables.deadline(open);
    return {
      ...{ id, players },
      status: outcome?.status ?? "open",
      winners: outcome?.winners ?? [],
      absent: players.filter((player, seat) => outcome?.absent.includes(player) ?? open?.seats[seat]?.absent),
      left: outcome?.left ?? [],
      away: live ? services.tables.away(live) : [],
      paused: live?.paused ?? false,
      awaited: open ? awaited(open) : [],
      deadline: due ? isoTime(due) : null,
    };
  }
  return {
    ...headOf(tournament, people),
    rounds: tournament.rounds.map((round) => ({ away: [], ...round, tables: round.tables.map(tableOf) })),
    standings: standingsOf(tournament).map((score) => ({
      ...score,
      points: pointsOf(score),
      player: personIn(people, score.player),
    })),
    away: services.tables.holidays.awayAmong(expectedIn(tournament)),
    reason: tournament.cancelled,
  };
}
