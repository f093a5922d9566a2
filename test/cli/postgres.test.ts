import { join } from "node:path";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { findPgBouncer } from "../../scripts/postgres.js";
import { withStore } from "../../src/cli/open-store.ts";
import { batchesOf } from "../../src/store/copy.ts";
import { migrateTo } from "../../src/store/migrations.ts";
import { eventually } from "../support/client.ts";
import { startCluster, startPooler } from "../support/cluster.ts";
import { newDatabase, query } from "../support/databases.ts";
import { scratch } from "../support/folders.ts";
import { brink, ServerProcess } from "../support/process.ts";
import { onPostgres } from "../support/server.ts";

const WESTERN = "encoding 'WIN1252'";
const appoint = (url, name = "Łukasz") => brink(["gm", name, "--database-url", url]);
const oneLine = (text) => ({ status: 1, stderr: expect.stringMatching(new RegExp(`^.*${text}.*\\n$`)) });
const inStore = (databaseUrl, work) => withStore({ databaseUrl, backups: "off" }, ({ db }) => work(db));

/** The first release's tables, made with no regard for the database's encoding or language. */
async function asFirstRelease(url) {
  const db = new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) }) });
  await migrateTo(db, "001");
  await db.destroy();
  return url;
}

async function serving(url) {
  const server = await new ServerProcess(["--database-url", url]).start();
  onTestFinished(() => server.stop());
  return server;
}

it.each([
  ["brink:hunter/2@127.0.0.1:1/brink", "write / as %2F"],
  ["brink:2/hunter@127.0.0.1:1/brink", "write / as %2F"],
  ["brink:hunter?2@127.0.0.1:1/brink", "\\? as %3F"],
  ["brink:hunter%ff@127.0.0.1:1/brink", "% as %25"],
  ["brink:hunter@127.0.0.1:1/brink?sslrootcert=no-such.crt", "Cannot read no-such.crt"],
  ["brink:hunter@127.0.0.1:1/brink?uselibpqcompat=true&sslmode=verify-ca", "sslrootcert"],
])("says in one line what is wrong with %s, and keeps its password back", (rest, line) => {
  const result = appoint(`postgres://${rest}`);
  expect(result).toMatchObject(oneLine(line));
  expect(result.stderr).not.toContain("hunter");
});

onPostgres(() => {
  it("explains a certificate that it cannot trust, and takes a password as psql does", async () => {
    const cluster = await startCluster({ tls: true });
    onTestFinished(cluster.remove);
    await query(cluster.url, "create role ann superuser login password '12#a@b c'");
    const url = cluster.url.replace("brink@", "ann:12#a@b c@");
    expect(appoint(`${url}?sslmode=require`)).toMatchObject(oneLine("self.signed.*sslrootcert=FILE.*no-verify"));
    for (const cure of ["sslmode=no-verify", `sslmode=require&sslrootcert=${cluster.certificate}`])
      expect(appoint(`${url}?${cure}`), cure).toMatchObject({ status: 0, stderr: "" });
    expect(appoint(url.replace("#", ""))).toMatchObject(oneLine("password authentication failed"));
    expect(appoint(cluster.url.replace("brink@", "ann@"))).toMatchObject(oneLine("asks for a password"));
    await query(cluster.url, "create role ben login password 'b'");
    expect(appoint(cluster.url.replace("brink@", "ben:b@"))).toMatchObject(oneLine("must own the database"));
    expect(appoint(`${await newDatabase()}?sslmode=require`)).toMatchObject(oneLine("sslmode=disable"));
  });

  it.runIf(findPgBouncer() || process.env.CI)("serves through PgBouncer, and still waits for the disk", async () => {
    const direct = await newDatabase();
    await query(direct, `alter database ${new URL(direct).pathname.slice(1)} set synchronous_commit = off`);
    const pooler = await startPooler(direct);
    onTestFinished(pooler.remove);
    const settings = sql`select current_setting('synchronous_commit') as waits,
      current_setting('idle_in_transaction_session_timeout') as patience`;
    expect((await inStore(pooler.url, (db) => settings.execute(db))).rows).toEqual([{ waits: "on", patience: "15s" }]);

    const [one, other] = [await serving(pooler.url), await serving(pooler.url)];
    const players = await one.players(2);
    const table = await one.seated({ game: "target-100" }, players);
    const socket = await other.socket(`/tables/${table.id}/live`);
    const { seq } = await one.playOut(table, players);
    await socket.reach(seq);
    expect(socket.events().at(-1).seq).toBe(seq);
  });

  it("neither audits nor backs up a database that Brink has never used", async () => {
    const url = await newDatabase();
    for (const command of [
      ["verify", "--store"],
      ["backup", join(scratch(), "saved.db")],
    ])
      expect(brink([...command, "--database-url", url])).toMatchObject({ ...oneLine("no Brink database"), status: 2 });
    expect((await query(url, "select from pg_tables where schemaname = 'public'")).rowCount).toBe(0);
  });

  it("refuses a new database that cannot hold every name, and leaves it empty", async () => {
    const url = await newDatabase(WESTERN);
    expect(appoint(url)).toMatchObject(oneLine("not UTF-8.*createdb"));
    expect((await query(url, "select from pg_tables where schemaname = 'public'")).rowCount).toBe(0);
    expect(appoint(await newDatabase("encoding 'SQL_ASCII'")).stdout).toContain("Łukasz is a GM");
  });

  it("opens such a database if it is in use, warns of it, and lets its games move out", async () => {
    const url = await asFirstRelease(await newDatabase(WESTERN));
    expect(appoint(url)).toMatchObject(oneLine("not UTF-8"));
    const server = await serving(url);
    const { id } = await server.player("Zoë");
    await eventually(() => server.stderr.includes("not UTF-8"), "the warning");
    const [file, better] = [join(scratch(), "saved.db"), await newDatabase()];
    expect(brink(["backup", file, "--database-url", url]).status).toBe(0);
    expect(brink(["restore", file, "--database-url", better]).status).toBe(0);
    expect(JSON.parse(brink(["gm", "Zoë", "--json", "--database-url", better]).stdout).id).toBe(id);
  });

  it.each(["lt", "et", "cs", "da"])(
    "keeps ids in order in a database that sorts by the rules of %s",
    async (language) => {
      const url = await asFirstRelease(await newDatabase(`locale_provider icu icu_locale '${language}'`));
      const ids = ["aa", "ab", "ch", "d", "j", "t", "y", "z"];
      const rows = ids.map((id) => `('${id}', 0, 'noted', '')`);
      await query(url, `insert into gm_log (id, at, act, reason) values ${rows}`);
      expect((await query(url, "select id from gm_log order by id")).rows.map(({ id }) => id)).not.toEqual(ids);
      await inStore(url, async (db) => {
        expect((await batchesOf(db, "gm_log").next()).value.map(({ id }) => id)).toEqual(ids);
        const { rows: left } = await sql`select table_name, column_name from information_schema.columns
        where table_schema = 'public' and data_type = 'text' and collation_name is null`.execute(db);
        expect(left).toEqual([]);
      });
    },
  );
});
