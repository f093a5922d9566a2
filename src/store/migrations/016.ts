export const sixteenth = `
  create index orders_unseen on orders (table_id) where seen = 0;
  create index orders_by_player on orders (player_id);

  alter table classes add column revision integer not null default 0;
  alter table classes add column marked text not null default '';
  alter table class_work add column revision integer not null default 0;
  create index class_work_by_revision on class_work (class_id, revision, pupil, lesson_id);
  create table class_summaries (
    class_id text not null, pupil integer not null, marking text not null, revision integer not null, data text not null,
    primary key (class_id, pupil)
  )
`;
