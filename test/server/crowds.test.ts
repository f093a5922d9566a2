import { once } from "node:events";
import { get } from "node:http";
import { setImmediate } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { RemoteSolver } from "../../src/analysis/remote.ts";
import { FairQueue } from "../../src/server/base/fair-queue.ts";
import { Passwords } from "../../src/server/features/players/passwords.ts";
import { nextToSolve } from "../../src/server/jobs/solver-queue.ts";
import { eventually } from "../support/client.ts";
import { onEachStore } from "../support/server.ts";

const TARGET = { game: "target-100" };
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

function gate() {
  let open = (_?) => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return [opened, open];
}

function spy(object, method) {
  const watching = vi.spyOn(object, method);
  onTestFinished(() => watching.mockRestore());
  return watching;
}

/** The SQL that the server runs from here on. */
function statementsOf({ store }) {
  const run = spy(Object.getPrototypeOf(Object.getPrototypeOf(store.db.getExecutor())), "executeQuery");
  return (pattern) => run.mock.calls.filter(([{ sql }]) => pattern.test(sql)).length;
}

it("lets addresses take turns, and runs no more jobs at once than it may", async () => {
  const queue = new FairQueue(2);
  const started = [];
  let [running, most] = [0, 0];
  const job = (address) =>
    queue.run(address, async () => {
      started.push(address);
      most = Math.max(most, ++running);
      await setImmediate();
      running--;
    });
  await Promise.all([..."aaaaaabc"].map(job));
  expect([started.join(""), most]).toEqual(["aaabcaaa", 2]);
});

it("refuses an address more than its share of password hashes, and lets another go ahead of its queue", async () => {
  const passwords = new Passwords(true);
  const cheap = `scrypt$16,1,1$salt$${"00".repeat(32)}`;
  const done = [];
  const check = (address) =>
    passwords.matches(address, "guess", cheap).then(
      () => done.push(address),
      ({ status }) => status,
    );
  const answers = await Promise.all([...Array(70).fill("greedy"), "other"].map(check));
  expect(answers.filter((answer) => answer === 429)).toHaveLength(6);
  expect(done).toContain("other");
  expect(done.indexOf("other")).toBeLessThan(60);
});

it("solves light rules first, and lets the makers of heavy ones take turns", () => {
  const [hog, rival, light] = [
    ["hog", 1e8],
    ["rival", 1.2e8],
    ["light", 1e6],
  ].map(([maker, work]) => ({ maker, work }));
  expect(nextToSolve([hog, rival, light], new Map([["light", 200]]))).toBe(light);
  expect(nextToSolve([hog, rival], new Map())).toBe(hog);
  expect(nextToSolve([hog, rival], new Map([["hog", 3000]]))).toBe(rival);
});

onEachStore((start) => {
  it("moves a preset's bot and every clock while more than a thousand tables wait for the solver", async () => {
    const server = await start({ rateLimit: false });
    const players = await server.players(2);
    const { ask } = RemoteSolver.prototype;

    const [solved, release] = gate();
    onTestFinished(() => release("x1"));
    const asked = spy(RemoteSolver.prototype, "ask").mockImplementation(function (question, game, position) {
      return game.choice.rules.target === 50 ? solved : ask.call(this, question, game, position);
    });
    const withBot = (rules) => server.seated({ ...TARGET, rules, bots: ["perfect"] }, [players[0]]);
    const heavy = await withBot({ target: 50 });
    const row = await eventually(() =>
      server.store.db.selectFrom("tables").selectAll().where("work", ">", 0).executeTakeFirst(),
    );
    await eventually(() => asked.mock.calls.length > 0);
    const copies = Array.from({ length: 1100 }, (_, index) => ({
      ...row,
      id: `copy${index}`,
      due_at: index,
      lobby: null,
    }));
    await server.store.db.insertInto("tables").values(copies).execute();

    const preset = await withBot({ target: 99, rolls: 7 });
    const clocked = await server.seated({ ...TARGET, clock: 60 }, players);
    await server.skip(61_000);
    for (const { id } of [preset, clocked])
      await eventually(async () => /x/.test((await server.get(`/tables/${id}`)).moves));
    expect((await server.get(`/tables/${heavy.id}`)).moves).toMatch(/^\d\?$/);
    await server.store.db.deleteFrom("tables").where("id", "like", "copy%").execute();
    release("x1");
    await eventually(async () => /x1/.test((await server.get(`/tables/${heavy.id}`)).moves));
  });

  it("answers an empty poll without reading the history, and shares reads among a crowd that arrives at once", async () => {
    const server = await start();
    const players = await server.players(2);
    const { id, seq } = await server.moves(await server.seated(TARGET, players), players, "roll x1");
    await server.restart();
    // Its chores read the database too.
    await server.timekeeper.stop();
    const count = statementsOf(server);
    const arrivals = await times(500, () => server.services.tables.news(id, 0));
    expect(arrivals.every(({ events }) => events.length === seq)).toBe(true);
    expect(count(/select/)).toBeLessThan(12);
    const before = count(/from "?events/);
    expect(await server.get(`/tables/${id}/events?seq=${seq}`)).toMatchObject({
      events: [],
      people: { [players[0].id]: {} },
    });
    expect(count(/from "?events/) - before).toBe(1);
  });

  it("gives each of a crowd every event once, however its arrival crosses the moves", async () => {
    const server = await start();
    const players = await server.players(2);
    const table = await server.seated(TARGET, players);
    const arriving = times(40, async (index) => {
      await eventually(async () => (await server.services.tables.read(table.id)).seq > index);
      return server.socket(`/tables/${table.id}/live`);
    });
    const { seq } = await server.playOut(table, players);
    for (const socket of await arriving) {
      await socket.reach(seq);
      expect(socket.events().map((event) => event.seq)).toEqual(Array.from({ length: seq }, (_, index) => index + 1));
    }
  });

  it("stops one player sitting and leaving, and leaves the table to the rest", async () => {
    const server = await start();
    const [ann, bob] = await server.players(2);
    const path = `/tables/${(await server.post("/tables", TARGET, ann)).id}`;
    for (let count = 0; count < 10; count++) {
      await server.post(`${path}/seats`, { salt: "a" }, ann);
      await server.post(`${path}/leave`, {}, ann);
    }
    expect(await server.attempt(`${path}/seats`, { salt: "a" }, ann)).toBe("409 too-many-sittings");
    expect(await server.attempt(`${path}/seats`, { salt: "b" }, bob)).toBe("200");
  });

  it("keeps a table in the lobby among any number of rematches, empty tables and another player's", async () => {
    const server = await start({ rateLimit: false });
    const [ann, bob, cy] = await server.players(3);
    const { id } = await server.seated(TARGET, [cy]);
    const left = await server.seated(TARGET, [bob]);
    await server.post(`/tables/${left.id}/leave`, {}, bob);
    await times(50, async () => {
      const old = await server.seated(TARGET, [ann, bob]);
      await server.post(`/tables/${old.id}/resignation`, {}, ann);
      await server.post(`/tables/${old.id}/rematch`, {}, ann);
    });
    const open = async () => (await server.get("/lobby")).open.map((table) => table.id);
    expect(await open()).toEqual([id]);
    await times(55, () => server.seated(TARGET, [ann]));
    expect(await open()).toEqual([expect.any(String), id, ...Array(4).fill(expect.any(String))]);
  });

  it("holds an address to its ceiling whatever players it makes, and counts IPv6 by /64", async () => {
    const server = await start({ trustProxy: "127.0.0.1" });
    const players = await server.players(13);
    const tables = await times(13, (index) => server.seated(TARGET, [players[index]]));
    const call = async (index, address) => {
      const path = `/api/tables/${tables[index].id}/calls`;
      return (await server.request("POST", path, { message: "Help." }, players[index], { "x-forwarded-for": address }))
        .status;
    };
    expect(new Set(await times(60, (index) => call(index % 12, `2001:db8::${index + 1}`)))).toEqual(new Set([200]));
    expect([await call(12, "2001:db8::ffff"), await call(12, "2001:db8:0:1::1")]).toEqual([429, 200]);
  });

  it("gives an address twenty downloads at once, and their places back when they are dropped", async () => {
    const server = await start();
    const [held, release] = gate();
    onTestFinished(() => release());
    const run = FairQueue.prototype.run;
    const pieces = new Set();
    spy(FairQueue.prototype, "run").mockImplementation(async function (address, job) {
      pieces.add(job);
      await held;
      return run.call(this, address, job);
    });
    const requests = Array.from({ length: 20 }, () => get(`${server.url}/api/rolls.csv`).on("error", () => {}));
    await eventually(() => pieces.size === 20);
    expect((await server.request("GET", "/api/rolls.json")).status).toBe(429);
    await Promise.all(requests.map((request) => once(request.destroy(), "close").catch(() => {})));
    release();
    await eventually(async () => (await server.request("GET", "/api/rolls.json")).status === 200);
  });

  it("exports the archive with semicolons where decimals have a comma", async () => {
    const server = await start();
    await server.post("/rolls", { dice: "d1", salt: "a", label: "One, two" }, await server.player("Ann"));
    expect((await server.request("GET", "/api/rolls.csv?decimal=comma")).text).toMatch(
      /^\uFEFFtime;player;.*\r\n[^;]+;Ann;.*;d1;1;"One, two";/,
    );
  });
});
