import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { seededWords } from "../../src/analysis/seeded.ts";
import { range } from "../../src/core/lists.ts";
import { deleteClass } from "../../src/store/class-deletion.ts";
import { appendClassEvent } from "../../src/store/classes.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { classOn } from "../support/classes.ts";
import { eventually } from "../support/client.ts";
import { scratch } from "../support/folders.ts";
import { copyOf } from "../support/frozen.ts";
import { sqliteServer } from "../support/server.ts";

function withFiles(folder = scratch()) {
  return {
    folder,
    onDisk: () =>
      readdirSync(folder)
        .map((name) => readFileSync(join(folder, name), "latin1"))
        .join(),
  };
}

it("leaves no copy of a name where SQLite has moved its row between pages", async () => {
  const { folder, onDisk } = withFiles();
  const store = await openSqlite(folder);
  onTestFinished(() => store.close());
  const nextWord = seededWords(1);
  await store.write(async (transaction) => {
    for (const seq of range(1500)) {
      const id = `Class${nextWord() % 20}x`;
      // Rows of many sizes, as lists of pupils are, make SQLite move them.
      const pupils = range(1 + Math.floor((nextWord() / 2 ** 32) ** 3 * 120)).map(() => ({ name: `Name${id}` }));
      const event = { type: "enrolled", pupils };
      await appendClassEvent(transaction, id, seq, seq % 2 ? event : { type: "revealed" });
    }
  });
  for (const id of range(20).map((number) => `Class${number}x`)) {
    expect(onDisk().includes(`Name${id}`)).toBe(true);
    await store.write((transaction, notify) => deleteClass(transaction, id, notify));
    await store.scrub();
    expect(onDisk().includes(`Name${id}`)).toBe(false);
  }
});

it("leaves no erased name in the files of a running SQLite server, also once a backup has let go", async () => {
  const { folder, onDisk } = withFiles();
  const classes = [await classOn(await sqliteServer({ folder }), ["Erased0x0x", "Annabel"])];
  await classes[0].turn(1, 1);
  await classes[0].step("next-lesson");
  await classes[0].teach({ act: "erase", pupil: 1 });
  expect(onDisk().includes("Annabel")).toBe(false);
  const backup = await openSqlite(folder);
  await backup.snapshot(async (db) => {
    await db.selectFrom("classes").selectAll().execute();
    await classes[0].teach({ act: "erase", pupil: 0 });
    expect(onDisk()).toContain("Erased0x0x");
  });
  await eventually(() => !onDisk().includes("Erased0x0x"));
  await backup.close();
});

it.each(["release-1", "release-2"])("leaves no copy of the names that %s stored", async (release) => {
  const { folder, onDisk } = withFiles(copyOf(release));
  const store = await openSqlite(folder);
  onTestFinished(() => store.close());
  const events = await store.db.selectFrom("class_events").select("data").execute();
  const names = events.flatMap(({ data }) => data.match(/"label":"\w+"|"name":"[\w ]+","key"/g) ?? []);
  expect(names.filter((name) => onDisk().includes(name))).not.toEqual([]);
  for (const { id } of await store.db.selectFrom("classes").select("id").execute())
    await store.write((transaction, notify) => deleteClass(transaction, id, notify));
  await store.scrub();
  expect(names.filter((name) => onDisk().includes(name))).toEqual([]);
});
