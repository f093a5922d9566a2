/** The backfill marks the tables that are private. The public archive's indexes then hold none of their rolls. */
const privateTables = `
  alter table tables add column private integer not null default 0;
  alter table rolls add column private integer not null default 0;
  drop index rolls_by_time;
  create index rolls_by_time on rolls (at, chain, number) where private = 0;
  drop index rolls_by_player;
  create index rolls_by_player on rolls (player_id, at, chain, number) where private = 0;
  insert into settings (key, value) select 'backfill-due', '1' where exists (select 1 from tables where listed = 0)
    on conflict (key) do nothing;
`;

const purges = `
  create table purges (
    player_id text primary key, gm_id text, reason text not null, last_table text not null, last_roll integer not null);
  create index tables_waiting_by_maker on tables (maker, id) where status in ('open', 'awaiting-approval');
`;

export const eleventh = privateTables + purges;
