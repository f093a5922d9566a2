import { expect, it, onTestFinished } from "vitest";
import { countNotedFaces } from "../../src/store/faces.ts";
import { writeSetting } from "../../src/store/settings.ts";
import { everyRow, withStoreAt } from "../support/databases.ts";
import { brink, ServerProcess } from "../support/process.ts";
import { withEachStoreFlags } from "../support/server.ts";

const RELEASED = "test/fixtures/release-1/brink.db";
const DERIVED = ["seats", "results", "face_counts"];

/**
 * A rebuilt table is due at once, for the next server to look at, and a lost entry gets a new id. An upgrade leaves
 * `maker` and `changed_at` blank where nothing reads them, and a move writes `seq` only with a deadline.
 */
const comparable = (rows) =>
  rows
    .filter((row) => !row.startsWith("departures"))
    .map((row) => row.replace(/"due_at":\d+/, "due").replace(/^(ledger|gm_log)\{"id":"\w+"/, "$1"))
    .map((row) => (/^(seats|tables)/.test(row) ? row.replace(/"(maker|changed_at|seq)":[^,}]+/g, "") : row))
    .sort();

withEachStoreFlags((newStore) => {
  async function restored() {
    const flags = await newStore();
    expect(brink(["restore", RELEASED, ...flags]).status).toBe(0);
    const inStore = (work) => withStoreAt(flags, work);
    await inStore(async (store) => {
      await countNotedFaces(store);
      // As if never served, so that nothing waits for a heartbeat.
      await writeSetting(store.db, "alive-at", "0");
      const { id, maker } = await store.db.selectFrom("tables").selectAll().orderBy("id").executeTakeFirstOrThrow();
      const line = { id: "z", at: 1, gm_id: maker, act: "hid-line", table_id: id, reason: "Rude." };
      await store.db.insertInto("gm_log").values(line).execute();
    });
    return { flags, inStore, rows: () => inStore(({ db }) => everyRow(db)) };
  }

  it("gives back all that was derived, and touches nothing else", async () => {
    const { flags, inStore, rows } = await restored();
    const before = await rows();
    await inStore(async ({ db }) => {
      for (const name of DERIVED) await db.deleteFrom(name).execute();
      await db.deleteFrom("rolls").where("detail", "is", null).execute();
      await db.deleteFrom("ledger").where("table_id", "is not", null).execute();
      await db.deleteFrom("gm_log").where("table_id", "is not", null).where("act", "!=", "hid-line").execute();
      await db.updateTable("players").set({ level: 99 }).execute();
      await db.updateTable("tables").set({ status: "waiting", lobby: null, seq: 0, due_at: null }).execute();
    });
    expect(brink(["verify", "--store", ...flags]).status).toBe(1);

    expect(brink(["rebuild", ...flags])).toMatchObject({ status: 0, stdout: expect.stringMatching(/from \d+ tables/) });
    const after = await rows();
    expect(comparable(after)).toEqual(comparable(before));
    expect(brink(["verify", "--store", ...flags]).status).toBe(0);
    brink(["rebuild", ...flags]);
    expect(await rows()).toEqual(after);
  });

  it("names a table whose events are damaged, and leaves its rolls in the archive", async () => {
    const { flags, inStore, rows } = await restored();
    const { chain } = await inStore(async ({ db }) => {
      const roll = await db.selectFrom("rolls").select("chain").where("detail", "is", null).executeTakeFirstOrThrow();
      await db
        .updateTable("events")
        .set({ data: "{" })
        .where("table_id", "=", roll.chain)
        .where("seq", "=", 2)
        .execute();
      return roll;
    });
    const own = async () => (await rows()).filter((row) => row.includes(chain));
    const before = await own();
    expect(brink(["rebuild", ...flags])).toMatchObject({ status: 1, stderr: expect.stringContaining(chain) });
    expect(await own()).toEqual(before);
  });

  it("refuses a database that is being served", async () => {
    const flags = await newStore();
    const server = await new ServerProcess(flags).start();
    onTestFinished(() => server.stop());
    expect(brink(["rebuild", ...flags])).toMatchObject({ status: 1, stderr: expect.stringContaining("Stop it first") });
  });
});
