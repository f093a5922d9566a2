import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { aptInstall, canUseApt } from "./apt.js";
import { PATH_FOLDERS } from "./project.js";

const DEBIAN = "/usr/lib/postgresql";

/** The folder of PostgreSQL's programs, if they are installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [...versions.map((version) => join(DEBIAN, version, "bin")), ...PATH_FOLDERS];
  return folders.find((folder) => ["initdb", "pg_ctl"].every((program) => existsSync(join(folder, program))));
}

export function findPgBouncer() {
  const folders = [...PATH_FOLDERS, "/usr/sbin"];
  return folders.map((folder) => join(folder, "pgbouncer")).find(existsSync);
}

export function ensurePostgres() {
  const missing = [...(findPostgres() ? [] : ["postgresql"]), ...(findPgBouncer() ? [] : ["pgbouncer"])];
  if (missing.length > 0 && canUseApt()) aptInstall(missing);
}
