import type { Named } from "../../api/fields.ts";
import type { TableView } from "../../api/tables.ts";
import { at } from "../../core/lists.ts";
import { makeMoves } from "../../games/notation.ts";
import type { GameRecord } from "../../records/format.ts";
import { isoTime, makeRecord } from "../../records/make.ts";
import { findPeople, personIn } from "../../store/players.ts";
import { isOn } from "../../store/settings.ts";
import { titlesOf } from "../../store/talk.ts";
import { OPERATOR } from "../../table/events.ts";
import { playersIn } from "../../table/history.ts";
import { awaited } from "../../table/seating.ts";
import { legalMoves, mover, type Table, toCut } from "../../table/table.ts";
import type { Services } from "../services.ts";

async function viewsOf({ store, tables }: Services, list: readonly Table[]): Promise<TableView[]> {
  const seated = (table: Table): string[] => table.seats.flatMap((seat) => seat?.player ?? []);
  const people = await findPeople(store.db, [...list.flatMap(seated), ...list.flatMap(awaited)]);
  const named = (id: string): Named => ({ id, name: personIn(people, id).name });
  return list.map((table) => {
    const { id, game, status, seq, paused, rematch, position, settings, closedBy } = table;
    const due = tables.deadline(table);
    return {
      id,
      game: game.id,
      rules: settings.rules,
      invitation: settings.invitation === true,
      status,
      seq,
      commitment: settings.commitment,
      seats: seated(table).map(named),
      kept: awaited(table).map(named),
      missed: table.seats.flatMap((seat) => seat?.missed ?? []),
      moves: makeMoves(game, table.steps),
      toMove: mover(table),
      cut: settings.cut,
      toCut: toCut(table),
      legal: legalMoves(table),
      winners: position.winners,
      round: position.round,
      wins: position.wins,
      paused,
      voids: table.voids,
      unlisted: settings.unlisted,
      friendly: settings.friendly,
      clock: settings.clock,
      deadline: due === null ? null : isoTime(due),
      away: tables.away(table),
      tournament: settings.tournament,
      rematch,
      closed: closedBy && { act: closedBy.type, reason: closedBy.reason },
      updatedAt: isoTime(table.updatedAt),
    };
  });
}

export async function viewOf(services: Services, table: Table): Promise<TableView> {
  return at(await viewsOf(services, [table]), 0);
}

export async function viewsOfIds(services: Services, ids: readonly string[]): Promise<TableView[]> {
  const { db } = services.store;
  const list = await services.tables.readAll(ids);
  const children = list.length > 0 && (await isOn(db, "childrenTalk"));
  const titled = list.filter((table) => !table.settings.unlisted && hasTalk(table, children));
  const titles = await titlesOf(
    db,
    titled.map(({ id }) => id),
  );
  return (await viewsOf(services, list)).map((view) => ({ ...view, title: titles.get(view.id) || undefined }));
}

/** Where children play, nothing typed passes between strangers unless a GM allows it. */
export function hasTalk({ game }: Table, childrenTalk: boolean): boolean {
  return game.audience !== "children" || childrenTalk;
}

export async function recordOf({ store, tables, keys }: Services, id: string): Promise<GameRecord> {
  const history = await tables.history(id);
  const people = await findPeople(
    store.db,
    history.flatMap(({ event }) => playersIn(event)),
  );
  const nameOf = (player: string): string =>
    player === OPERATOR ? "The server's operator" : personIn(people, player).name;
  return keys.sign(makeRecord(history, nameOf));
}
