const WEEK = 604_800_000;
const THIRTY_DAYS = 2_592_000_000;

const accounts = `
  alter table players add column ever_gm integer not null default 0;
  update players set ever_gm = 1
    where gm = 1 or id in (select player_id from gm_log where act in ('appointed', 'removed-gm'));
  update players set awaited = 0 where password is not null or id in (select player_id from sessions);
`;

const LOGGED = "select 1 from gm_log where act = 'issued-link' and gm_log.player_id = sign_in_links.player_id";
/** From a profile, and perhaps by the GM whose profile it is, which 0.2.0 stored like the command's. */
const FROM_PROFILE = `exists (${LOGGED} and at + ${WEEK} = expires_at)`;

/**
 * A link ends if a later one was issued, if it is an invitation for someone who has come, or if a GM issued it for a GM.
 * Links lasted a week and invitations thirty days. The command's invitations were made with their accounts.
 */
const links = `
  create index sign_in_links_by_player on sign_in_links (player_id);
  alter table sign_in_links add column issued_at bigint;
  update sign_in_links set issued_at = expires_at - case
    when ${FROM_PROFILE} or lent_by is null and not exists (select 1 from players
      where id = player_id and created_at + ${THIRTY_DAYS} = expires_at) then ${WEEK}
    else ${THIRTY_DAYS} end;
  delete from sign_in_links where exists (${LOGGED} and at > issued_at)
    or exists (select 1 from sign_in_links as later
      where later.player_id = sign_in_links.player_id and later.issued_at > sign_in_links.issued_at)
    or issued_at + ${THIRTY_DAYS} = expires_at and player_id in (select id from players where awaited = 0)
    or (lent_by is not null or ${FROM_PROFILE}) and player_id in (select id from players where ever_gm = 1);
  alter table sign_in_links drop column issued_at;
`;

const LAST_SERVED = "(select cast(value as bigint) from settings where key = 'alive-at')";
const POWERLESS = `select id from players where gm = 1
  and (password_lent_by is not null or id in (select player_id from sessions where lent_by is not null))
  and (password is null or password_lent_by is not null)
  and id not in (select player_id from sessions where lent_by is null)
  and not exists (select 1 from sign_in_links where player_id = players.id and expires_at >= ${LAST_SERVED})`;
const WITHHELD = `select token_hash from sessions
  where lent_by is not null and player_id in (select id from players where gm = 1)`;

/**
 * A session or password that went back to another GM's link had no GM's powers, and must not gain them. It ends, unless
 * the GM has no other way in. Then they keep it, and their appointment, which did nothing, is undone.
 */
const powers = `
  insert into gm_log (id, at, act, player_id, reason)
    select coalesce((select max(id) from gm_log), '') || id, ${LAST_SERVED}, 'removed-gm', id,
      'Their appointment gave them no powers. A GM can now appoint them again.'
    from players where id in (${POWERLESS});
  update players set gm = 0 where id in (${POWERLESS});
  delete from sign_in_links where lent_by in (select id from players where gm = 0);

  delete from subscriptions where token_hash in (${WITHHELD});
  delete from sessions where token_hash in (${WITHHELD});
  update players set password = null where gm = 1 and password_lent_by is not null;
  alter table players drop column password_lent_by;
  alter table sessions drop column lent_by;
  alter table sessions drop column by_link;
`;

const attempts = `
  create table idempotency_keys (key_hash text primary key, seed text not null, expires_at bigint not null);
`;

const GIVEN = "(select coalesce(sum(change), 0) from ledger where player_id = players.id and cause = 'imported')";
const MADE_BY_IMPORT = "created_at in (select at from gm_log where act = 'imported')";

/**
 * The level before the first sheet is set so that a later one can take back only what sheets have given. Each row holds
 * its member's id until the backfill has hashed their name.
 */
const imports = `
  alter table players add column level_before_import integer;
  update players set level_before_import = case
    when ${GIVEN} > imported_level or imported_level = 0 and ${MADE_BY_IMPORT} then 0
    when ${GIVEN} > 0 then imported_level - ${GIVEN}
    when level > imported_level then level
    else imported_level end
    where imported_level is not null;
  create table imported_rows (name_hash text primary key, player_id text not null);
  insert into imported_rows (name_hash, player_id) select id, id from players
    where name_key is not null and (imported_level is not null or awaited = 1 or ${MADE_BY_IMPORT});
  insert into settings (key, value) select 'backfill-due', '1' where exists (select 1 from players)
    on conflict (key) do nothing;
`;

/** The backfill adds the games that a void has reopened since. */
const seasons = `
  create table season_games (table_id text primary key, season_id text not null);
  insert into season_games (table_id, season_id) select table_id, min(seasons.id) from results
    join seasons on at between starts_at and ends_at where final is not null group by table_id;
`;

export const seventh = accounts + links + powers + attempts + imports + seasons;
