import { type Kysely, type Migration, sql } from "kysely";
import { findGame } from "../../games/registry.ts";
import { foldText } from "../../people/text.ts";
import { rebuild } from "../../table/evolve.ts";
import { invited, isAttended, keptFor, seatFor } from "../../table/seating.ts";
import { solverWork } from "../../table/solver-work.ts";
import type { Table } from "../../table/table.ts";
import { runScript } from "./script.ts";

type AnyDb = Kysely<unknown>;

const WEEK = 604_800_000;
/** A link that one GM issued for someone else. The log has its time, and a link lasted a week. */
const ISSUED = "gm_log.act = 'issued-link' and gm_log.gm_id != gm_log.player_id";

const SHAPE = `
  alter table players add column name_fold text;
  create index players_by_fold on players (name_fold);
  alter table players add column password_lent_by text;

  alter table sign_in_links add column lent_by text;
  update sign_in_links set lent_by = (select min(gm_id) from gm_log where ${ISSUED}
    and gm_log.player_id = sign_in_links.player_id and gm_log.at + ${WEEK} = sign_in_links.expires_at);
  alter table sessions add column lent_by text;
  alter table sessions add column by_link integer not null default 0;
  alter table sessions add column in_browser integer not null default 0;
  update sessions set lent_by = (select min(gm_id) from gm_log where ${ISSUED}
    and gm_log.player_id = sessions.player_id and sessions.created_at between gm_log.at and gm_log.at + ${WEEK})
    where player_id in (select player_id from gm_log where ${ISSUED});

  alter table tables add column maker text not null default '';
  alter table tables add column lobby text;
  alter table tables add column work integer not null default 0;
  update tables set lobby = 'playing' where status = 'playing' and listed = 1;
  create index tables_in_lobby on tables (lobby, id) where lobby is not null;
  create index tables_by_ending on tables (substr(id, 15));
  drop index tables_by_due;
  create index tables_by_due on tables (work, due_at) where due_at is not null;

  alter table seats add column role text not null default 'seated';
  alter table seats add column listed integer not null default 1;
  alter table seats add column changed_at bigint not null default 0;
  update seats set listed = 0 where table_id in (select id from tables where listed = 0);
  create table departures (table_id text not null, player_id text not null, primary key (table_id, player_id));

  alter table gm_log add column replaced_id text;
  create index gm_log_by_table on gm_log (table_id) where table_id is not null;
  alter table calls add column messages integer not null default 1;

  alter table outbox add column receiver text not null default 'webhook';
  create index outbox_by_receiver on outbox (receiver, id);
`;

const DEPARTURES = `
  insert into departures (table_id, player_id) select table_id, player_id from seats
    where status in ('open', 'awaiting-approval', 'playing') and role != 'replaced'
    and player_id in (select id from players where name_key is null)
`;

/** Names that the wider fold makes one keep their accounts: the oldest has the plain key, and the rest add their id. */
async function refoldNames(db: AnyDb): Promise<void> {
  const { rows } = await sql<{ id: string; name: string }>`
    select id, name from players where name_key is not null order by created_at, id`.execute(db);
  await sql`update players set name_key = null`.execute(db);
  const taken = new Set<string>();
  for (const { id, name } of rows) {
    const fold = foldText(name);
    const key = taken.has(fold) ? `${fold}\n${id}` : fold;
    taken.add(fold);
    await sql`update players set name_key = ${key}, name_fold = ${fold} where id = ${id}`.execute(db);
  }
}

async function refoldLabels(db: AnyDb): Promise<void> {
  const { rows } = await sql<{ chain: string; number: number; label: string; label_key: string }>`
    select chain, number, label, label_key from rolls where game = 'roller' and label_key is not null`.execute(db);
  for (const { chain, number, label, label_key } of rows) {
    const key = foldText(label);
    if (key !== label_key)
      await sql`update rolls set label_key = ${key} where chain = ${chain} and number = ${number}`.execute(db);
  }
}

async function describeTable(db: AnyDb, id: string): Promise<void> {
  const { rows } = await sql<{ data: string }>`select data from events where table_id = ${id} order by seq`.execute(db);
  let table: Table;
  try {
    table = rebuild(
      id,
      rows.map(({ data }) => JSON.parse(data)),
      findGame,
    );
  } catch {
    // One damaged table must not keep the whole site from starting.
    return;
  }
  const { settings, status, game, seats, replaced } = table;
  await sql`update tables set maker = ${settings.by}, work = ${solverWork(table)} where id = ${id}`.execute(db);
  if (!settings.unlisted && isAttended(table) && seatFor(table, undefined) !== -1)
    await sql`update tables set lobby = 'open' where id = ${id}`.execute(db);
  await sql`update seats set changed_at = ${table.updatedAt} where table_id = ${id}`.execute(db);

  const others = [
    ...seats
      .map((_, seat) => keptFor(table, seat))
      .map((player) => ({ player, role: invited(table).includes(player ?? "") ? "invited" : "kept" })),
    ...replaced.map((player) => ({ player, role: "replaced" })),
  ];
  for (const [seat, { player, role }] of others.entries()) {
    if (!player) continue;
    await sql`insert into seats (table_id, seat, player_id, game, status, role, listed)
      values (${id}, ${seat}, ${player}, ${game.id}, ${status}, ${role}, ${settings.unlisted ? 0 : 1})`.execute(db);
  }
  const acts = await sql<{ id: string }>`
    select id from gm_log where table_id = ${id} and act = 'substituted' order by id`.execute(db);
  for (const [index, act] of acts.rows.entries())
    await sql`update gm_log set replaced_id = ${replaced[index] ?? null} where id = ${act.id}`.execute(db);
}

export const second: Migration = {
  async up(db: AnyDb): Promise<void> {
    await runScript(db, SHAPE);
    await refoldNames(db);
    await refoldLabels(db);
    // A game that just ran its course needs nothing that the script has not done.
    const { rows } = await sql<{ id: string }>`select id from tables where status != 'finished'
      union select table_id from gm_log where act = 'substituted'`.execute(db);
    for (const { id } of rows) await describeTable(db, id);
    await runScript(db, DEPARTURES);
  },
};
