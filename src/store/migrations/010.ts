export const tenth = `
  alter table classes add column stored bigint not null default 0;
  update classes set stored =
    (select coalesce(sum(length(data) + 100), 0) from class_lessons where class_id = classes.id) +
    (select coalesce(sum(length(data) + 100), 0) from class_work where class_id = classes.id);
  alter table class_lessons add column due_at bigint;
  update class_lessons set due_at = 0 where data not like '%"dueAt":%';

  create index talk_titles on talk (table_id, id) where kind = 'title';
  drop index talk_by_player;
  create index talk_by_player on talk (player_id, table_id);
  create index calls_by_player on calls (player_id);
  create index calls_by_time on calls (at);
  create index sign_in_links_by_issuer on sign_in_links (lent_by) where lent_by is not null
`;
