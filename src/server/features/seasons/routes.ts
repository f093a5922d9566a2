import type { Season, SeasonTable } from "../../../api/community.ts";
import { ROUTES } from "../../../api/routes.ts";
import { dayBegunAt, dayEndedAt, daysIn } from "../../../core/calendar.ts";
import { coalesced } from "../../../core/coalesce.ts";
import { DAY_MS } from "../../../core/days.ts";
import { message, named } from "../../../core/message.ts";
import { isoTime } from "../../../records/make.ts";
import { lockGms, logAct } from "../../../store/gms.ts";
import { newId } from "../../../store/ids.ts";
import { findPeople, personIn } from "../../../store/players.ts";
import type { SeasonRow } from "../../../store/schema.ts";
import {
  addSeason,
  closeSeason,
  deleteSeason,
  finalTables,
  findSeason,
  listSeasonHeads,
  type SeasonHead,
  tableOf,
} from "../../../store/seasons.ts";
import { byRank, type Score, withPlaces } from "../../../table/standings.ts";
import { coalescedBy } from "../../base/coalesce.ts";
import { found, Problem } from "../../base/problems.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

const MAX_SEASONS = 200;

type Dated = Omit<SeasonRow, "final">;

function daysOf({ starts_at, ends_at, first_day, last_day }: Dated): Pick<Season, "firstDay" | "lastDay"> {
  return { firstDay: first_day ?? dayBegunAt(starts_at), lastDay: last_day ?? dayEndedAt(ends_at) };
}

/** Days that follow each other overlap by some hours, if they were given in different zones. */
function isBefore(one: Dated, other: Dated): boolean {
  const [{ lastDay }, { firstDay }] = [daysOf(one), daysOf(other)];
  return (one.zone ?? other.zone) !== null && lastDay !== null && firstDay !== null && lastDay < firstDay;
}

/** Gives up the hours that a new season would share with a neighbour, or else refuses it. */
function fitBeside(season: SeasonRow, other: SeasonHead): SeasonRow {
  if (other.ends_at < season.starts_at || other.starts_at > season.ends_at) return season;
  // One that was closed early this very day is followed at once.
  const hasJustClosed = other.closed === 1 && other.ends_at - season.starts_at < DAY_MS;
  if (hasJustClosed || isBefore(other, season)) return { ...season, starts_at: other.ends_at + 1 };
  if (isBefore(season, other)) return { ...season, ends_at: other.starts_at - 1 };
  throw new Problem(409, "seasons-overlap", message("season.overlap", { name: named(other.name) }));
}

function endedAt(season: SeasonRow, now: number): SeasonRow {
  return now < season.ends_at ? { ...season, ends_at: now, last_day: season.zone && daysIn(season.zone)(now) } : season;
}

function championsIn(table: readonly Score[]): string[] {
  const [best] = table;
  return best?.wins ? table.filter((score) => byRank(best, score) === 0).map(({ player }) => player) : [];
}

function viewOf(season: Dated, closed: boolean, champions: Season["champions"]): Season {
  const { id, name, starts_at, ends_at, zone } = season;
  return {
    id,
    name,
    startsAt: isoTime(starts_at),
    endsAt: isoTime(ends_at),
    ...daysOf(season),
    zone,
    closed,
    champions,
  };
}

export function seasonRoutes(app: App, { store: { db }, now }: Services): void {
  /** A closed season never changes, so its table is read for them only once. */
  const champions = new Map<string, string[]>();

  const seasons = coalesced(async () => {
    const all = await listSeasonHeads(db);
    const unread = all.filter(({ id, closed }) => closed && !champions.has(id)).map(({ id }) => id);
    for (const [id, final] of await finalTables(db, unread)) champions.set(id, championsIn(final));
    const people = await findPeople(db, [...champions.values()].flat());
    const namedIn = (id: string): Season["champions"] =>
      (champions.get(id) ?? []).map((each) => personIn(people, each));
    return { seasons: all.map((season) => viewOf(season, season.closed === 1, namedIn(season.id))) };
  });

  const table = coalescedBy(async (id: string): Promise<SeasonTable> => {
    const season = found(await findSeason(db, id), "thing");
    const scores = await tableOf(db, season);
    const people = await findPeople(
      db,
      scores.map(({ player }) => player),
    );
    const closed = season.final !== null;
    return {
      ...viewOf(season, closed, closed ? championsIn(scores).map((each) => personIn(people, each)) : []),
      standings: withPlaces(scores).map((score) => ({
        ...score,
        player: personIn(people, score.player),
      })),
    };
  });

  serve(app, ROUTES.listSeasons, {}, () => seasons());
  serve(app, ROUTES.readSeason, {}, ({ params }) => table(params.id));

  serve(app, ROUTES.openSeason, {}, async (request) => {
    const { name, startsAt, endsAt } = request.body;
    const season: SeasonRow = {
      id: newId(),
      name,
      starts_at: startsAt.from,
      ends_at: endsAt.until,
      first_day: startsAt.day,
      last_day: endsAt.day,
      zone: endsAt.zone,
      final: null,
    };
    if (season.ends_at <= Math.max(season.starts_at, now()))
      throw new Problem(400, "bad-input", message("season.dates"));
    await request.caller.write(async (transaction, _, gm) => {
      await lockGms(transaction);
      const all = await listSeasonHeads(transaction);
      if (all.length >= MAX_SEASONS)
        throw new Problem(409, "too-many-seasons", message("season.too-many", { max: MAX_SEASONS }));
      await addSeason(transaction, all.reduce(fitBeside, season));
      await logAct(transaction, { at: now(), gm_id: gm.id, act: "opened-season", reason: name });
    });
    return table(season.id);
  });

  serve(app, ROUTES.closeSeason, {}, (request) =>
    request.caller.write(async (transaction, _, gm) => {
      await lockGms(transaction);
      const season = found(await findSeason(transaction, request.params.id), "thing");
      if (season.final !== null) throw new Problem(409, "season-closed");
      const ended = endedAt(season, now());
      if ((await tableOf(transaction, ended)).length > 0) await closeSeason(transaction, ended);
      else await deleteSeason(transaction, season.id);
      const reason = `${season.name}: ${request.body.reason}`;
      await logAct(transaction, { at: now(), gm_id: gm.id, act: "closed-season", reason });
      return {};
    }),
  );
}
