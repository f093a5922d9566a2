import { setImmediate } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { ROUTES } from "../../src/api/routes.ts";
import { Pace } from "../../src/server/base/pace.ts";
import { BOUNDS } from "../../src/server/http/bounds.ts";
import { seededPicks } from "../support/effort.ts";
import { sqliteServer } from "../support/server.ts";
import { fillSite } from "./full-site.ts";
import { meterOn } from "./meter.ts";
import { commonScene, requestFor, routesOf, SCENES } from "./requests.ts";

/** Whether it succeeded, and the bytes of its answer unless that was streamed. Of a socket, the first message. */
async function send(server, { id, method }, { url, body }, caller) {
  if (method !== "SOCKET") {
    const { status, headers } = await server.request(method, url, body, caller);
    return { ok: status < 400, bytes: Number(headers.get("content-length")) };
  }
  const socket = await server.socket(url.slice("/api".length), caller).catch(() => undefined);
  const first = socket && id !== "followLists" ? await socket.next(Boolean) : "";
  socket?.socket.close();
  await socket?.closed;
  return { ok: socket !== undefined, bytes: JSON.stringify(first).length };
}

// COSTS=1 prints what each request took, for writing a new row.
it("holds every route to its bound, on a full site", async () => {
  // No job runs, so all that is counted is a request's own.
  vi.useFakeTimers({ toFake: ["setInterval"] });
  const resting = vi.spyOn(Pace.prototype, "rest").mockImplementation(() => setImmediate());
  onTestFinished(() => {
    vi.useRealTimers();
    resting.mockRestore();
  });
  const server = await sqliteServer({ rateLimit: false, pushHosts: ["push.invalid"] });
  const picks = seededPicks();
  const heaviest = await fillSite(server);
  const measure = await meterOn(server);
  const common = await commonScene(server, picks, 3);
  const faults = new Set();
  const unmet = new Set(Object.keys(ROUTES));

  async function walk(route) {
    const bound = BOUNDS[route.id];
    function hold(what, used, most) {
      if (used > most) faults.add(`${route.id}: ${what} ${used}, over ${most}`);
      return used <= most;
    }
    async function ask(request, caller) {
      const { result, scans, stored, ...cost } = await measure(() => send(server, route, request, caller));
      hold("statements", cost.statements, bound.statements);
      hold("rows", cost.rows, bound.rows);
      hold("bytes answered", Math.max(cost.answer, result.bytes), bound.answer);
      hold("bytes stored", stored, bound.stores.each ?? bound.stores.inAll);
      for (const table of scans) faults.add(`${route.id}: reads through all of ${table}`);
      if (process.env.COSTS && result.ok) console.log(route.id, JSON.stringify({ ...cost, ...result, stored }));
      return { ok: result.ok, stored };
    }

    const heavy = heaviest[route.id];
    const scene = heavy ?? (await SCENES[route.id]?.(server)) ?? {};
    for (let tries = 0; tries < 100 && unmet.has(route.id); tries++) {
      const known = { ...common.known, ...scene.known };
      const request = requestFor(
        heavy ? { ...route, query: [] } : route,
        scene.id ?? common.anyId(route),
        known,
        picks,
      );
      if (scene.query) request.url += scene.query;
      if (scene.body) request.body = scene.body;
      const caller = scene.caller ?? common.anyone(route);
      for (const streams of ["tables", "classes"]) server.services[streams].cached.clear();
      let { ok, stored } = await ask(request, caller);
      if (!ok) continue;
      unmet.delete(route.id);
      // It is repeated until it stops adding, or has added too much.
      for (let total = stored; stored > 0 && "inAll" in bound.stores; total += stored) {
        if (!hold("bytes stored by repeating it", total, bound.stores.inAll)) break;
        ({ stored } = await ask(request, caller));
      }
    }
  }

  for (const route of await routesOf(server)) {
    if (route.id in ROUTES) await walk(route);
    await server.store.db
      .deleteFrom("settings")
      .where("key", "in", ["invitation-only", "site-kind", "auto-approve"])
      .execute();
    server.traffic.length = 0;
  }
  expect([...unmet], "routes that never succeeded").toEqual([]);
  expect([...faults]).toEqual([]);
});
