const THIRTY_DAYS = 2_592_000_000;

/** This pushes an event's names into overflow pages, which SQLite never copies, so that erasing them leaves no trace. */
const PAGE = " ".repeat(4096);

const counted = (type: string): string =>
  `(select count(*) from class_events where class_id = classes.id and data like '{"type":"${type}"%')`;

export const third = `
  create table teachers (key_hash text primary key, expires_at bigint not null);
  create index teachers_by_expiry on teachers (expires_at);

  alter table classes add column owner_key text;
  alter table classes add column name text;
  alter table classes add column created_at bigint not null default 0;
  alter table classes add column size integer not null default 0;
  update classes set created_at = expires_at - ${THIRTY_DAYS},
    size = ${counted("joined")} + ${counted("readmitted")} - ${counted("removed")};
  create index classes_by_owner on classes (owner_key);

  create table moved_events as select class_id, seq,
    case when data like '%"name":%' then '${PAGE}' || data else data end as data from class_events;
  delete from class_events;
  insert into class_events (class_id, seq, data) select class_id, seq, data from moved_events;
  drop table moved_events;

  create table class_lessons (class_id text not null, id text not null, data text not null, primary key (class_id, id));
  create table class_work (
    class_id text not null, lesson_id text not null, pupil integer not null, done integer not null, data text not null,
    primary key (class_id, lesson_id, pupil));
`;
