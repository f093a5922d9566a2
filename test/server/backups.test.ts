import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { BACKUP_DAYS } from "../../src/people/lifetimes.ts";
import { saveAttempt } from "../../src/store/backup-attempt.ts";
import { saveBackup } from "../../src/store/backup-file.ts";
import { addBackup } from "../../src/store/backups.ts";
import { countRows } from "../../src/store/copy.ts";
import { countUp } from "../../src/store/counters.ts";
import { classOn } from "../support/classes.ts";
import { eventually } from "../support/client.ts";
import { scratch } from "../support/folders.ts";
import { onEachStore, onPostgres } from "../support/server.ts";
import { backupsIn, failing, healthOf } from "../support/upkeep.ts";

const DAY = 86_400_000;

/** A server whose backups are made in this process, and fail while `site.broken` is set. */
async function siteOn(start, data = scratch(), folder = join(data, "backups")) {
  const site = {
    ...{ data, folder, broken: false, made: 0, during: async () => {} },
    files: () => (existsSync(folder) ? backupsIn(folder) : []),
    holds: (name) => site.files().some((file) => readFileSync(join(folder, file), "latin1").includes(name)),
    status: () => site.server.services.health.status(),
    async pass(time) {
      await site.server.pass(time);
      await site.server.backupKeeper.run();
    },
  };
  let begin = null;
  const begun = new Promise((resolve) => (begin = resolve));
  async function save(file) {
    await begun;
    if (site.broken) throw new Error("The drive is gone.");
    site.made++;
    await saveBackup(site.server.store, file);
    await site.during();
  }
  site.server = await start({ backups: { data, folder, save } });
  begin();
  await site.server.backupKeeper.run();
  return site;
}

const ERASURES = {
  pupil: async (server) => {
    const { teach } = await classOn(server, ["Annabel"]);
    return () => teach({ act: "erase", pupil: 0 });
  },
  class: async (server) => {
    const { path, teacher } = await classOn(server, ["Annabel"]);
    return () => server.post(`${path}/deletion`, {}, teacher);
  },
  account: async (server) => {
    const player = await server.player("Annabel");
    return () => server.post("/me/deletion", {}, player);
  },
};

onEachStore((start) => {
  it("makes one backup a day, keeps the last three private, and leaves the host's own files alone", async () => {
    const site = await siteOn(start);
    const [first] = site.files();
    expect([site.folder, join(site.folder, first)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
    writeFileSync(join(site.folder, "mine.db"), "");
    await site.pass(DAY - 60_000);
    expect(site.made).toBe(1);
    for (const _ of [1, 2, 3, 4]) await site.pass(DAY);
    const { lastBackup, expiring } = await site.status();
    expect([site.made, expiring]).toEqual([5, []]);
    expect(site.files()).toEqual([expect.not.stringMatching(first), expect.any(String), lastBackup.name, "mine.db"]);
    rmSync(join(site.folder, lastBackup.name));
    await site.pass(60_000);
    expect(site.made).toBe(6);
  });

  it.each(Object.keys(ERASURES))(
    "takes an erased %s out of every backup in time, while new ones fail",
    async (kind) => {
      const site = await siteOn(start);
      const erase = await ERASURES[kind](site.server);
      await site.pass(DAY);
      site.broken = true;
      await erase();
      // An erasure has the system's time, which is a day behind the server's.
      await site.pass((BACKUP_DAYS - 2) * DAY);
      expect(site.holds("Annabel")).toBe(true);
      expect((await site.status()).expiring.map(({ name }) => name).sort()).toEqual(site.files());
      await site.pass(0.6 * DAY);
      expect([site.files(), (await site.status()).lastBackup]).toEqual([[], null]);
    },
  );

  it("neither makes nor deletes anything in another site's folder, until it is handed over", async () => {
    const live = await siteOn(start, scratch(), scratch());
    const kept = live.files();
    const trial = await siteOn(start, scratch(), live.folder);
    await trial.pass(30 * DAY);
    expect([live.files(), await failing(trial.server)]).toEqual([kept, ["backup"]]);
    rmSync(join(live.folder, ".brink-site"));
    await trial.pass(15 * 60_000);
    expect([trial.made, await failing(trial.server)]).toEqual([1, []]);
  });

  it.each(["folder", "mount point"])(
    "waits for a drive that has left its %s, and then deletes what was erased",
    async (kind) => {
      const site = await siteOn(start, scratch(), join(scratch(), "on-a-drive"));
      const erase = await ERASURES.account(site.server);
      await site.pass(DAY);
      await erase();
      renameSync(site.folder, `${site.folder}-away`);
      if (kind === "mount point") mkdirSync(site.folder);
      await site.pass(4 * DAY);
      expect([site.files(), await failing(site.server)]).toEqual([[], ["backup"]]);
      renameSync(`${site.folder}-away`, site.folder);
      await site.pass(2 * DAY);
      expect([site.holds("Annabel"), await failing(site.server)]).toEqual([false, []]);
    },
  );

  it("keeps no trace of an address", async () => {
    const site = await siteOn(start);
    await site.server.pass(DAY);
    await countUp(site.server.store.db, "from 192.0.2.1", site.server.services.now(), 600_000);
    await site.pass(0);
    expect(await countRows(site.server.store.db, "attempts")).toBe(1);
    expect([site.made, site.holds("192.0.2.1")]).toEqual([2, false]);
  });

  it("counts an erasure that comes while a backup is being made", async () => {
    const site = await siteOn(start);
    site.during = await ERASURES.account(site.server);
    await site.pass(DAY);
    site.broken = true;
    expect(site.holds("Annabel")).toBe(true);
    await site.pass((BACKUP_DAYS - 1) * DAY);
    expect(site.holds("Annabel")).toBe(false);
  });

  it("keeps its backups while new ones fail and nothing is erased, says so, and tries again", async () => {
    const site = await siteOn(start);
    const kept = site.files();
    site.broken = true;
    await site.pass(90 * DAY);
    expect([site.files(), await healthOf(site.server)]).toEqual([kept, 200]);
    expect((await site.status()).failing).toEqual([
      { what: "backup", reason: expect.stringContaining("drive is gone") },
    ]);
    site.broken = false;
    await site.pass(60_000);
    expect(site.made).toBe(1);
    await site.pass(15 * 60_000);
    expect([site.made, await failing(site.server)]).toEqual([2, []]);
  });

  it("backs up a laptop each time that it is on, and has let go of last week's erasure within the hour", async () => {
    const site = await siteOn(start);
    const erase = await ERASURES.pupil(site.server);
    await site.pass(DAY);
    await erase();
    site.server.time.ahead += 7 * DAY;
    await site.pass(0);
    await site.server.restart(7 * DAY);
    await site.pass(11 * 60_000);
    expect([site.made, site.files().length, site.holds("Annabel")]).toEqual([4, 2, false]);
  });

  it("loses no backup to a clock that is wrong for a moment, and is not put off by one that was ahead", async () => {
    const site = await siteOn(start);
    const { server } = site;
    await (await ERASURES.account(server))();
    const jump = async (time) => {
      server.time.ahead += time;
      await server.timekeeper.sweep();
      await server.backupKeeper.run();
    };
    const erase = await ERASURES.pupil(server);
    await jump(400 * DAY);
    expect(site.files()).toHaveLength(2);
    await jump(-400 * DAY);
    await site.pass(DAY);
    expect(site.made).toBe(3);
    site.broken = true;
    await erase();
    await site.pass((BACKUP_DAYS - 1) * DAY);
    expect(site.holds("Annabel")).toBe(false);
  });

  it("takes over from a server that was killed while it made one", async () => {
    const site = await siteOn(start);
    const { db } = site.server.store;
    await site.server.pass(DAY);
    const now = site.server.services.now();
    await addBackup(db, "daily-killed.db", "another machine", now);
    await saveAttempt(db, { name: "daily-killed.db", until: now + 60_000 });
    await site.pass(0);
    expect(site.made).toBe(1);
    await site.pass(60_000);
    expect([site.made, (await site.status()).expiring]).toEqual([2, []]);
  });

  it("gives notice of a replaced database, however old, and then deletes it and what kills left", async () => {
    const site = await siteOn(start);
    const names = ["brink.db.replaced-1000", "brink.db.replaced-1000-wal", "brink.db.replaced-1000.kept"];
    for (const name of names) writeFileSync(join(site.data, name), "Annabel");
    const abandoned = join(site.folder, ".brink-work-00000000-1-abc");
    mkdirSync(abandoned);
    utimesSync(abandoned, 1000, 1000);
    await site.pass(0);
    const [notice, ...others] = (await site.status()).expiring;
    expect([notice.name, others, existsSync(abandoned)]).toEqual([names[0], [], false]);
    await site.pass((BACKUP_DAYS - 1) * DAY);
    expect(readdirSync(site.data).sort()).toEqual(["backups", ...names]);
    await site.pass(0.6 * DAY);
    expect([readdirSync(site.data).sort(), (await site.status()).expiring]).toEqual([["backups", names[2]], []]);
  });
});

onPostgres((start) => {
  it("makes one backup between servers that have folders of their own, and each deletes its own", async () => {
    const site = await siteOn(start);
    const data = scratch();
    const save = (file) => saveBackup(site.server.store, file).then(() => site.made++);
    site.server.options = { backups: { data, folder: data, save } };
    const twin = await site.server.twin();
    for (const made of [2, 3, 4, 5]) {
      await site.server.skip(DAY);
      await Promise.all([twin, site.server].map(({ backupKeeper }) => backupKeeper.run()));
      expect(site.made).toBe(made);
    }
    await Promise.all([twin, site.server].map(({ backupKeeper }) => backupKeeper.run()));
    expect([...site.files(), ...backupsIn(data)]).toHaveLength(3);
    await eventually(async () => (await site.status()).servers === 2);
  });
});
