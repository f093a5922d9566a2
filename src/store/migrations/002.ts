const WEEK = 604_800_000;
/** A link that one GM issued for someone else. The log has its time, and a link lasted a week. */
const ISSUED = "gm_log.act = 'issued-link' and gm_log.gm_id != gm_log.player_id";

export const second = `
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

  insert into departures (table_id, player_id) select table_id, player_id from seats
    where status in ('open', 'awaiting-approval', 'playing') and role != 'replaced'
    and player_id in (select id from players where name_key is null)
`;
