export const fourth = `
  create table orders (
    table_id text not null, player_id text not null, id text not null, roll_below integer not null,
    after_that text not null, round integer, seen integer not null, primary key (table_id, player_id));

  create table subscriptions (
    id text primary key, player_id text not null, token_hash text not null, data text not null, site text not null,
    at bigint not null);
  create index subscriptions_by_player on subscriptions (player_id);
  create table looks (id text primary key, table_id text not null, player_id text not null, until bigint not null);
  create index looks_by_player on looks (player_id, table_id);

  alter table tables add column warned bigint not null default 0;
  update tables set due_at = 0 where status = 'playing' and due_at is not null;

  create table talk (
    table_id text not null, id text not null, player_id text not null, seq integer not null, at bigint not null,
    kind text not null, text text, primary key (table_id, id));
  create index talk_by_player on talk (player_id);

  alter table players add column silenced integer not null default 0;
  alter table players add column imported_level integer;
  alter table players add column awaited integer not null default 0;

  create table seasons (id text primary key, name text not null, starts_at bigint not null, ends_at bigint not null, final text);
  create table results (
    table_id text not null, player_id text not null, at bigint not null, wins integer not null, rounds integer not null,
    jacks integer not null, primary key (table_id, player_id));
  create index results_by_time on results (at);

  insert into settings (key, value) select 'webhook-turns', '1' from settings where key = 'alive-at' and value != '0'
`;
