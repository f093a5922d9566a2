export const ninth = `
  update settings set key = 'site-kind', value = 'community' where key = 'hide-classroom' and value = '1';
  delete from settings where key = 'hide-classroom';

  create table teacher_invitations (
    id text primary key, name text not null, code_hash text not null unique, issued_by text,
    expires_at bigint not null, key_hash text
  );
  create index teacher_invitations_by_key on teacher_invitations (key_hash);

  create table key_recoveries (
    id text primary key, code_hash text not null unique, issued_by text, issued_at bigint not null,
    expires_at bigint not null, key_hash text not null, used_at bigint, lost_key_hash text
  );
  create index key_recoveries_by_key on key_recoveries (key_hash);
  create index key_recoveries_by_issuer on key_recoveries (issued_by);
  create index key_recoveries_by_lost_key on key_recoveries (lost_key_hash);

  create index ledger_by_cause on ledger (cause, at)
`;
