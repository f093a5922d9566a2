import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { aptInstall, canUseApt } from "./apt.js";

const DEBIAN = "/usr/lib/postgresql";

/** The folder of PostgreSQL's programs, if they are installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ];
  return folders.find((folder) => ["initdb", "pg_ctl"].every((program) => existsSync(join(folder, program))));
}

export function findPgBouncer() {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, "pgbouncer")).find(existsSync);
}

export function ensurePostgres() {
  const missing = [...(findPostgres() ? [] : ["postgresql"]), ...(findPgBouncer() ? [] : ["pgbouncer"])];
  if (missing.length > 0 && canUseApt()) aptInstall(missing);
}
