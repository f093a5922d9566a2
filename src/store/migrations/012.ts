export const twelfth = `
  create table deleted_classes (id text not null primary key);
  create table backups (
    name text not null primary key, place text not null, at bigint not null, bytes bigint, erased_at bigint);
  create table servers (id text not null primary key, at bigint not null, report text not null)
`;
