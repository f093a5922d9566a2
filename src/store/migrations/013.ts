export const thirteenth = `
  alter table class_work add column late integer not null default 0;
  update class_work set late = 1 where data like '%"late":true%'
`;
