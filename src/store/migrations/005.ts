import type { Migration } from "kysely";
import { runScript } from "./script.ts";

export const fifth: Migration = {
  up: (db) => runScript(db, "create table uncounted (id text primary key, thrown text not null)"),
};
