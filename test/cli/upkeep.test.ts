import { cpSync, readdirSync, readFileSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, inject, it, onTestFinished } from "vitest";
import { takeFolder } from "../../src/store/backup-owner.ts";
import { createClass } from "../../src/store/classes.ts";
import { countRows } from "../../src/store/copy.ts";
import { lastMigration } from "../../src/store/migrations.ts";
import { addOutgoing } from "../../src/store/outbox.ts";
import { connectSqlite } from "../../src/store/sqlite-driver.ts";
import { eventually } from "../support/client.ts";
import { withStoreAt } from "../support/databases.ts";
import { scratch } from "../support/folders.ts";
import { copyOf, copyOnPostgres } from "../support/frozen.ts";
import { brink, ServerProcess } from "../support/process.ts";
import { withEachStoreFlags } from "../support/server.ts";
import { smallDisk } from "../support/small-disk.ts";
import { backupsIn, fatten, healthOf } from "../support/upkeep.ts";

async function serving(...flags) {
  const server = await new ServerProcess(flags).start();
  onTestFinished(() => server.stop("SIGTERM"));
  return server;
}

const statusOf = (flags) => JSON.parse(brink(["status", "--json", ...flags]).stdout);

withEachStoreFlags((newStore) => {
  it("backs up as it starts, shows that to the host, and restores from it", async () => {
    const [flags, folder] = [await newStore(), scratch()];
    const { id, token } = JSON.parse(brink(["gm", "Ann", "--json", ...flags]).stdout);
    await withStoreAt(flags, ({ db }) => addOutgoing(db, "nobody", "{}", 0));
    const server = await serving(...flags, "--backups", folder, "--metrics-port", "0");
    const { name, at } = await eventually(async () => (await server.get("/gm/status", { token })).lastBackup);
    expect(backupsIn(folder)).toEqual([name]);
    expect(brink(["status", ...flags])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(new RegExp(`1 running\\n.*${name}\\n.*MB used.*\\nNothing is failing`)),
    });
    const metrics = await (await fetch(/Metrics: (\S+)/.exec(server.stdout)[1])).text();
    for (const line of [
      `brink_last_backup_timestamp_seconds ${Date.parse(at) / 1000}\n`,
      'brink_queue_length{queue="outbox"} 1\n',
      'brink_failing{what="backup"} 0\n',
      /brink_database_bytes \d{6,}\n/,
      /brink_timekeeper_tick_timestamp_seconds \d{10}/,
    ])
      expect(metrics).toMatch(line);

    const restored = ["--data", scratch()];
    expect(brink(["restore", join(folder, name), ...restored, "--backups", folder])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(".brink-site"),
    });
    expect(statusOf(restored)).toMatchObject({ servers: 0, failing: [] });
    expect(JSON.parse(brink(["gm", "Ann", "--json", ...restored]).stdout).id).toBe(id);
    const trial = await serving(...restored, "--backups", folder);
    const [{ reason }] = await eventually(() =>
      trial.get("/gm/status", { token }).then(({ failing }) => failing[0] && failing),
    );
    expect([reason, backupsIn(folder)]).toEqual([expect.stringContaining("another site's"), [name]]);
  });

  it("exits 1 and says why while backups fail, and when a server has gone silent", async () => {
    const [flags, file] = [await newStore(), join(scratch(), "file")];
    writeFileSync(file, "");
    const server = await serving(...flags, "--backups", file);
    await eventually(() => statusOf(flags).failing.length > 0);
    expect(brink(["status", ...flags])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Failing \(backup\): EEXIST.*\n$/),
    });
    await server.stop();
    await withStoreAt(flags, ({ db }) => sql`update servers set at = at - 61000`.execute(db));
    expect(statusOf(flags).failing.map(({ what }) => what)).toEqual(["silent", "backup"]);
  });
});

it("takes the backups beside a database along with a copy of its folder, and no others", async () => {
  const [live, trial, elsewhere] = [scratch(), scratch(), scratch()];
  const take = (data, folder) => withStoreAt(["--data", data], (store) => takeFolder(store, { data, folder }));
  for (const folder of [join(live, "backups"), elsewhere]) await take(live, folder);
  cpSync(live, trial, { recursive: true });
  await take(trial, join(trial, "backups"));
  await expect(take(trial, elsewhere)).rejects.toThrow("another site's");
});

const released = [["SQLite", async () => ["--data", copyOf("release-2")]]];
if (inject("postgres"))
  released.push(["PostgreSQL", async () => ["--database-url", await copyOnPostgres(copyOf("release-2"))]]);

it.each(released)(
  "backs up %s before any command upgrades it, and does not upgrade it otherwise",
  async (_, flagsOf) => {
    const [flags, folder] = [await flagsOf(), scratch()];
    const appoint = (backups) => brink(["gm", "Newcomer", "--json", ...flags, "--backups", backups]);
    expect(appoint("package.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("was not upgraded") });
    expect(brink(["status", ...flags])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("earlier version"),
    });
    expect(appoint(folder)).toMatchObject({ status: 0, stderr: expect.stringContaining("before upgrading") });
    expect(appoint(folder)).toMatchObject({ status: 0, stderr: "" });
    const [name, ...others] = backupsIn(folder);
    const [saved, before] = [join(folder, name), join(copyOf("release-2"), "brink.db")].map(connectSqlite);
    expect([await lastMigration(saved), others]).toEqual([await lastMigration(before), []]);
    expect(brink(["restore", join(folder, name), "--data", scratch()]).status).toBe(0);
  },
);

it("keeps no backup that fails its check", async () => {
  const [data, folder] = [scratch(), scratch()];
  await withStoreAt(["--data", data], async ({ db }) => {
    await sql`create table odd (value text /* ok */)`.execute(db);
    await sql`insert into odd values (null)`.execute(db);
  });
  // VACUUM copies a row that breaks its table's rule without looking at it.
  const file = join(data, "brink.db");
  writeFileSync(file, readFileSync(file, "latin1").replaceAll("/* ok */", "not null"), "latin1");
  expect(brink(["backup", join(folder, "saved.db"), "--data", data])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("failed its check"),
  });
  expect(readdirSync(folder)).toEqual([]);
});

function leaveFree(folder, bytes) {
  const { bavail, bsize } = statfsSync(folder);
  writeFileSync(join(folder, "other"), Buffer.alloc(bavail * bsize - bytes));
}

describe.runIf(smallDisk.isPossible)("on a disk of 40 MB", () => {
  it("makes no backup that would fill it, refuses new things, and deletes a class larger than the room left", async () => {
    const data = await smallDisk(40);
    const flags = ["--data", data];
    const gm = JSON.parse(brink(["gm", "Ann", "--json", ...flags]).stdout);
    let server = await serving(...flags);
    const teacher = await server.post("/classes", {});
    const players = await server.players(2);
    const table = await server.seated({ game: "target-100" }, players);
    await server.stop("SIGTERM");
    await withStoreAt(flags, ({ db }) => fatten(db, teacher.id, 20));

    server = await serving(...flags, "--backups", join(data, "backups"), "--no-rate-limit");
    const failing = async () => (await server.get("/gm/status", gm)).failing.map(({ what }) => what).join();
    await eventually(async () => (await failing()) === "backup-room");
    expect(backupsIn(join(data, "backups"))).toEqual([]);

    leaveFree(data, 6_000_000);
    await eventually(async () => (await server.attempt("/classes", {})) === "507 storage-full");
    expect((await server.playOut(table, players)).status).toBe("finished");
    await server.post(`/classes/${teacher.id}/deletion`, {}, teacher);
    await eventually(async () => (await server.attempt("/classes", {})) === "200");
    await eventually(async () => (await server.get("/gm/status", gm)).storage.free > 14_000_000);
    expect(await healthOf(server)).toBe(200);
  });

  it("starts and deletes an expired class with less room than SQLite's log would take", async () => {
    const data = await smallDisk(40);
    const flags = ["--data", data];
    await withStoreAt(flags, async ({ db }) => {
      const { id } = await createClass(db, {}, { teacher_key: "", owner_key: null }, 0);
      await fatten(db, id, 5);
    });
    leaveFree(data, 1_200_000);
    const server = await serving(...flags);
    await withStoreAt(flags, ({ db }) => eventually(async () => (await countRows(db, "class_work")) === 0));
    expect([await healthOf(server), server.stderr]).toEqual([200, ""]);
  });
});
