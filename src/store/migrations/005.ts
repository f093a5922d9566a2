export const fifth = "create table uncounted (id text primary key, thrown text not null)";
