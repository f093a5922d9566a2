export const sixth = `
  create table class_names (class_id text not null, seq integer not null, names text not null, primary key (class_id, seq));

  alter table sessions drop column in_browser;

  insert into settings (key, value) select 'backfill-due', '1' where exists (select 1 from players)
`;
