import pg from "pg";
import { expect, it, onTestFinished, vi } from "vitest";
import { readDatabaseUrl } from "../../src/store/postgres-url.ts";
import { startCluster } from "../support/cluster.ts";
import { newDatabase, query } from "../support/databases.ts";
import { brink, ENV, ServerProcess } from "../support/process.ts";
import { onPostgres } from "../support/server.ts";

/** Loopback, spelt so that Brink takes it for another host. */
const elsewhere = (url) => url.replace("127.0.0.1", "127.1");

// Nothing here connects.
it.each([
  ["db.example.org/b", {}, true],
  ["10.0.0.5/b", {}, true],
  ["[2001:db8::1]/b", {}, true],
  ["localhost.example.org/b", {}, true],
  ["127.0.0.1/b?host=db.example.org", {}, true],
  ["/b", { PGHOST: "db.example.org" }, true],
  ["db.example.org/b", { PGSSLMODE: "allow" }, true],
  ["db.example.org/b?sslmode=require", { PGSSLMODE: "disable" }, true],
  ["localhost/b", { PGSSLMODE: "require" }, true],
  ["db.example.org/b?sslmode=disable", {}, false],
  ["db.example.org/b", { PGSSLMODE: "disable" }, false],
  ["localhost/b", { PGHOST: "db.example.org" }, false],
  ["127.0.0.2/b", {}, false],
  ["[::1]/b", {}, false],
  ["/b", {}, false],
  ["db.example.org/b?host=/run/postgresql", {}, false],
  ["%2Frun%2Fpostgresql/b", {}, false],
])("knows whether %s with %j is to be encrypted and checked", (rest, env, isChecked) => {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const name of ["PGHOST", "PGSSLMODE"]) vi.stubEnv(name, env[name]);
  const { ssl } = new pg.Client(readDatabaseUrl(`postgres://ann@${rest}`));
  expect(ssl && ssl.rejectUnauthorized !== false).toBe(isChecked);
});

onPostgres(() => {
  const appoint = (url) => brink(["gm", "Ann", "--database-url", url]);

  it("connects to another host unencrypted only when asked, and says how to ask", async () => {
    const url = elsewhere(await newDatabase());
    expect(appoint(url)).toMatchObject({ status: 1, stderr: expect.stringContaining("add sslmode=disable") });
    expect(appoint(`${url}?sslmode=disable`).status).toBe(0);
  });

  it("checks another host's certificate, and encrypts the listening connection too", async () => {
    const cluster = await startCluster({ tls: true });
    onTestFinished(cluster.remove);
    const url = elsewhere(cluster.url);
    expect(appoint(url)).toMatchObject({ status: 1, stderr: expect.stringContaining("Cannot trust") });
    ENV.NODE_EXTRA_CA_CERTS = cluster.certificate;
    const server = await new ServerProcess(["--database-url", url])
      .start()
      .finally(() => delete ENV.NODE_EXTRA_CA_CERTS);
    onTestFinished(() => server.stop());
    const { rows } = await query(
      cluster.url,
      `select distinct application_name as name, ssl from pg_stat_activity join pg_stat_ssl using (pid)
        where application_name like 'brink%' order by name`,
    );
    expect(rows).toEqual(["brink", "brink listener"].map((name) => ({ name, ssl: true })));
  });
});
