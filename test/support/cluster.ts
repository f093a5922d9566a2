import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findPostgres } from "../../scripts/postgres.js";

/** PostgreSQL refuses to run as root. */
const USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A throwaway PostgreSQL on loopback. Tests kill processes, never the machine, so it need not wait for the disk. */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), "brink-postgres-"));
  if (USER.uid) chownSync(folder, USER.uid, USER.gid);
  const run = (program, ...args) =>
    execFileSync(join(findPostgres(), program), ["-D", join(folder, "data"), ...args], {
      ...USER,
      cwd: folder,
      stdio: "pipe",
    });
  const port = await freePort();
  const settings = `-p ${port} -h 127.0.0.1 -c unix_socket_directories= -c fsync=off -c max_connections=200`;
  const start = () => run("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", settings);
  const crash = () => run("pg_ctl", "stop", "-w", "-m", "immediate");
  run("initdb", "-U", "brink", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  start();
  return {
    url: `postgres://brink@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove() {
      try {
        crash();
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
  };
}
