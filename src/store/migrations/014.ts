export const fourteenth = `
  create table class_colleagues (
    id text not null primary key, class_id text not null, name text not null, code_hash text not null unique,
    expires_at bigint not null, key_hash text
  );
  create index class_colleagues_by_class on class_colleagues (class_id);
  create index class_colleagues_by_key on class_colleagues (key_hash);
  alter table classes add column colleague_keys text not null default ''
`;
