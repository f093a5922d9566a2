import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findPgBouncer, findPostgres } from "../../scripts/postgres.js";

/** PostgreSQL refuses to run as root. */
const USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A throwaway PostgreSQL on loopback. Tests kill processes, never the machine, so it need not wait for the disk. */
export async function startCluster({ tls = false, fsync = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "brink-postgres-"));
  if (USER.uid) chownSync(folder, USER.uid, USER.gid);
  const run = (program, ...args) =>
    execFileSync(join(findPostgres(), program), ["-D", join(folder, "data"), ...args], {
      ...USER,
      cwd: folder,
      stdio: "pipe",
    });
  const port = await freePort();
  const settings = `-p ${port} -h 127.0.0.1 -c unix_socket_directories= -c fsync=${fsync} -c max_connections=200 -c ssl=${tls}`;
  const start = () => run("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", settings);
  const crash = () => run("pg_ctl", "stop", "-w", "-m", "immediate");
  run("initdb", "-U", "brink", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  writeFileSync(join(folder, "data/pg_hba.conf"), "host all brink all trust\nhost all all all scram-sha-256\n");
  const certificate = join(folder, "data/server.crt");
  if (tls) {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "data/server.key"];
    const names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost,DNS:127.1,IP:127.0.0.1"];
    execFileSync("openssl", ["req", "-x509", ...key, ...names, "-out", certificate], {
      ...USER,
      cwd: folder,
      stdio: "pipe",
    });
  }
  start();
  return {
    certificate,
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

/** PgBouncer in session mode, with its own defaults, in front of a database. */
export async function startPooler(databaseUrl) {
  const folder = mkdtempSync(join(tmpdir(), "brink-pooler-"));
  if (USER.uid) chownSync(folder, USER.uid, USER.gid);
  const [url, port] = [new URL(databaseUrl), await freePort()];
  writeFileSync(
    join(folder, "pooler.ini"),
    `[databases]\n* = host=127.0.0.1 port=${url.port} user=${url.username}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n` +
      `listen_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = session\n`,
  );
  const child = spawn(findPgBouncer(), ["pooler.ini"], { ...USER, cwd: folder });
  const exited = once(child, "exit");
  let log = "";
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => {
      log += text;
      if (log.includes("process up")) resolve();
    });
    exited.then(() => reject(new Error(log)));
  });
  url.port = port;
  return {
    url: url.href,
    async remove() {
      child.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
