// Crowds that come from one address and keep within its rates. Each prepares a server, and returns what it then does.
import { get } from "node:http";
import { setTimeout } from "node:timers/promises";
import { range } from "../src/core/lists.ts";
import { appointGm } from "../src/store/gms.ts";
import type { Db } from "../src/store/schema.ts";
import { openSqlite } from "../src/store/sqlite.ts";
import { fillPlayers, fillSeasons, fillTalk, fillTerm, heavyName } from "../test/resilience/full-site.ts";
import type { ServerProcess } from "../test/support/process.ts";

const LASTS_MS = 8000;

export type Hog = (server: ServerProcess, folder: string) => Promise<() => Promise<unknown>>;

async function fill<Value>(folder: string, write: (db: Db) => Promise<Value>): Promise<Value> {
  const store = await openSqlite(folder);
  return store.write(write).finally(() => store.close());
}

/** Each caller asks again as soon as it is answered, but together no faster than the route's limit. */
function repeating(
  callers: number,
  perMinute: number,
  ask: (turn: number) => Promise<unknown>,
): () => Promise<unknown> {
  return () => {
    const start = performance.now();
    let turns = 0;
    return Promise.all(
      range(callers).map(async () => {
        while (performance.now() < start + LASTS_MS) {
          const turn = turns++;
          await setTimeout(Math.max(0, start + (turn * 60_000) / perMinute - performance.now()));
          await ask(turn);
        }
      }),
    );
  };
}

/** The answer is thrown away unread, or the bystander would be waiting for this process. */
function read(url: string, token = ""): Promise<void> {
  return new Promise((resolve, reject) => {
    get(url, { headers: token ? { authorization: `Bearer ${token}` } : {} }, (answer) => {
      if (answer.statusCode !== 200) reject(new Error(`${url} answered ${answer.statusCode}`));
      answer.resume().on("end", resolve);
    }).on("error", reject);
  });
}

async function classOf(server: ServerProcess, pupils: number): Promise<{ id: string; token: string }> {
  const teacher = await server.post("/classes", {});
  const labels = range(pupils).map((id) => `Pupil ${id}`);
  await server.post(`/classes/${teacher.id}/teacher`, { act: "enrol", labels }, teacher);
  return teacher;
}

function reports(hangUp: boolean): Hog {
  return async (server, folder) => {
    const { id, token } = await classOf(server, 100);
    await fill(folder, (db) => fillTerm(db, id, 100, 200, 12));
    const url = `${server.url}/api/classes/${id}/report`;
    return async () => {
      const headers = { authorization: `Bearer ${token}` };
      const requests = range(300).map(() => get(url, { headers }, (answer) => answer.resume()).on("error", () => {}));
      await setTimeout(hangUp ? 500 : LASTS_MS);
      for (const request of requests) request.destroy();
      if (hangUp) await setTimeout(LASTS_MS);
    };
  };
}

function seasons(path: string): Hog {
  return async (server, folder) => {
    const player = await server.player();
    await fill(folder, async (db) => fillSeasons(db, await fillPlayers(db, player, 2000), 100_000));
    return repeating(2, 6000, () => read(`${server.url}/api${path}`));
  };
}

export const HOGS: Record<string, Hog> = {
  async "A pupil's note, set 100 times a second"(server) {
    const teacher = await classOf(server, 30);
    return repeating(1, 6000, (turn) =>
      server.post(
        `/classes/${teacher.id}/teacher`,
        { act: "label", pupil: 0, label: heavyName(turn % 2 ? "a" : "b") },
        teacher,
      ),
    );
  },
  async "Opening a class that an earlier release let reach 200 MB"(server, folder) {
    const { id, token } = await server.post("/classes", {});
    await fill(folder, async (db) => {
      const joined = '{"type":"joined","name":"Ann","key":"a"}';
      await db.insertInto("class_events").values({ class_id: id, seq: 1, data: joined }).execute();
      for (const batch of range(43)) {
        const keys = range(1000).map((index) => ({ class_id: id, seq: 2 + batch * 1000 + index }));
        const [data, names] = ['{"type":"labelled","pupil":0,"label":0}', `["${"n".repeat(4600)}"]`];
        await db
          .insertInto("class_events")
          .values(keys.map((key) => ({ ...key, data })))
          .execute();
        await db
          .insertInto("class_names")
          .values(keys.map((key) => ({ ...key, names })))
          .execute();
      }
    });
    return () => read(`${server.url}/api/classes/${id}/teacher`, token);
  },
  async "Deleting a class of 250 pupils and 1,000 lessons"(server, folder) {
    const teacher = await classOf(server, 250);
    await fill(folder, (db) => fillTerm(db, teacher.id, 250, 1000, 12));
    return () => Promise.all([server.post(`/classes/${teacher.id}/deletion`, {}, teacher), setTimeout(LASTS_MS)]);
  },
  "300 reports of 100 pupils' 200 lessons": reports(false),
  "The same, whose callers hang up": reports(true),
  async "Two readers of a table's longest talk"(server, folder) {
    const players = await server.players(3);
    const table = await server.seated({ game: "darkhound-jack" }, players);
    await fill(folder, (db) => fillTalk(db, table, players, heavyName("a").repeat(7)));
    return repeating(2, 6000, () => read(`${server.url}/api/tables/${table.id}/talk`));
  },
  "Two readers of 191 seasons": seasons("/seasons"),
  "Two readers of a season with 100,000 results": seasons("/seasons/open"),
  async "Imports of 2,000 members, one after another"(server, folder) {
    const gm = await server.player();
    await fill(folder, (db) => appointGm(db, gm.id, null, "For a benchmark.", Date.now()));
    const sheet = (turn: number): string =>
      ["name,level", ...range(2000).map((row) => `Member ${turn}-${row},2`)].join("\n");
    return repeating(1, 60, (turn) => server.post("/gm/members", { sheet: sheet(turn) }, gm));
  },
};
