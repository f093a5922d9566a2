export const first = `
    create table settings (key text primary key, value text not null);
    insert into settings (key, value) values ('auto-approve', '0'), ('alive-at', '0'), ('gm-lock', '');

    create table players (
      id text primary key, name text not null, name_key text unique, level integer not null, gm integer not null,
      suspended integer not null, password text, created_at bigint not null);
    create index players_by_level on players (level) where level > 0;
    create index players_who_gm on players (gm) where gm = 1;
    create table sessions (token_hash text primary key, player_id text not null, created_at bigint not null);
    create index sessions_by_player on sessions (player_id, created_at);
    create table sign_in_links (code_hash text primary key, player_id text, expires_at bigint not null);
    create table attempts (key text primary key, count integer not null, expires_at bigint not null);

    create table tables (
      id text primary key, game text not null, status text not null, listed integer not null, secret text not null,
      seq integer not null, due_at bigint);
    create index tables_by_status on tables (status, id);
    create index tables_by_due on tables (due_at) where due_at is not null;
    create table seats (
      table_id text not null, seat integer not null, player_id text not null, game text not null,
      status text not null, result text, primary key (table_id, seat));
    create index seats_by_player on seats (player_id, status, table_id);
    create table events (
      table_id text not null, seq integer not null, data text not null, primary key (table_id, seq));

    create table rolls (
      chain text not null, number integer not null, at bigint not null, player_id text not null, game text not null,
      dice text not null, round integer, face integer not null, link text not null, auto integer not null,
      voided integer not null, label text, label_key text, detail text, primary key (chain, number));
    create index rolls_by_time on rolls (at, chain, number);
    create index rolls_by_player on rolls (player_id, at, chain, number);
    create index rolls_of_roller on rolls (at, chain, number) where game = 'roller';
    create table face_counts (
      player_id text not null, sides integer not null, face integer not null, count bigint not null,
      primary key (player_id, sides, face));
    create table rollers (player_id text primary key, secret text not null, rolls integer not null,
      renewed integer not null);

    create table ledger (
      id text primary key, at bigint not null, player_id text not null, change integer not null, cause text not null,
      table_id text, roll integer, reason text);
    create index ledger_by_player on ledger (player_id, id);
    create table gm_log (
      id text primary key, at bigint not null, gm_id text, act text not null, table_id text, player_id text,
      amount integer, reason text not null);
    create table calls (
      table_id text not null, player_id text not null, message text not null, at bigint not null,
      primary key (table_id, player_id));
    create table classes (
      id text primary key, code text not null unique, teacher_key text not null, rules text not null,
      expires_at bigint not null);
    create index classes_by_expiry on classes (expires_at);
    create table class_events (
      class_id text not null, seq integer not null, data text not null, primary key (class_id, seq));
    create table outages (start bigint primary key, "end" bigint not null);
    create table outbox (id text primary key, message text not null, due_at bigint not null, tries integer not null);
  `;
