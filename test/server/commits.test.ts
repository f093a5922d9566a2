import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { countNotedFaces, faceCounts, noteFaces } from "../../src/store/faces.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { scratch } from "../support/folders.ts";
import { onEachStore, onPostgres } from "../support/server.ts";

const TARGET = { game: "target-100" };

it("undoes only the write that fails among those that share a commit", async () => {
  const store = await openSqlite(scratch());
  onTestFinished(() => store.close());
  const heard = [];
  store.onNotice(({ id }) => heard.push(id));
  const writes = ["a", "b", "c"].map((id) =>
    store.write(async (transaction, notify) => {
      await transaction.insertInto("uncounted").values({ id, thrown: "[]" }).execute();
      notify({ kind: "talk", id });
      if (id === "b") throw new Error("No.");
    }),
  );
  expect((await Promise.allSettled(writes)).map(({ status }) => status)).toEqual([
    "fulfilled",
    "rejected",
    "fulfilled",
  ]);
  expect(await store.db.selectFrom("uncounted").select("id").execute()).toEqual([{ id: "a" }, { id: "c" }]);
  expect(heard).toEqual(["a", "c"]);
});

onEachStore((start) => {
  it("counts a face once, before, while and after the notes are added up", async () => {
    const { store, timekeeper } = await start();
    await timekeeper.stop();
    await store.write(async (transaction) => {
      for (let note = 0; note < 450; note++)
        await noteFaces(transaction, [[note % 3 ? "ann" : "bob", 2, 1 + (note % 2)]]);
    });
    const read = () => Promise.all(["", "bob"].map(async (player) => (await faceCounts(store, player))[0].counts));
    const readings = [await read()];
    const counting = Promise.all([countNotedFaces(store), countNotedFaces(store)]);
    for (let again = 0; again < 5; again++) readings.push(await read());
    await counting;
    expect(await store.db.selectFrom("uncounted").selectAll().execute()).toEqual([]);
    expect([...readings, await read()]).toEqual(
      Array(7).fill([
        [225, 225],
        [75, 75],
      ]),
    );
  });
});

onPostgres((start) => {
  it("goes on at other tables while a server is frozen in a move, and at that table once it thaws", async () => {
    const one = await start();
    const other = await one.twin();
    const [players, bystanders] = [await one.players(2), await one.players(2)];
    const [frozenAt, free] = [await one.seated(TARGET, players), await other.seated(TARGET, bystanders)];

    await one.timekeeper.stop();
    const thaw = new AbortController();
    onTestFinished(() => thaw.abort());
    // It stops just short of its commit, when it holds every lock that a move takes.
    const frozen = new Promise((resolve) => {
      const write = one.store.write.bind(one.store);
      one.store.write = (work) =>
        write(async (...given) => {
          const done = await work(...given);
          resolve();
          if (!thaw.signal.aborted) await once(thaw.signal, "abort");
          return done;
        });
    });
    const first = one.move(frozenAt, players, "roll");
    await frozen;
    const second = other.attempt(`/tables/${frozenAt.id}/moves`, { move: "roll", seq: frozenAt.seq }, players[0]);

    expect((await other.playOut(free, bystanders)).status).toBe("finished");
    await countNotedFaces(other.store);
    thaw.abort();
    expect((await first).seq).toBe(frozenAt.seq + 1);
    expect(await second).toBe("409 stale-seq");
  });
});
