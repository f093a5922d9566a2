import { expect, it } from "vitest";
import { ROUTES } from "../../src/api/routes.ts";
import { readGame } from "../../src/games/registry.ts";
import { verify } from "../../src/records/verify.ts";
import { writeSetting } from "../../src/store/settings.ts";
import { inEnglish } from "../../src/words/english.ts";
import { classOn } from "../support/classes.ts";
import { effort, faultsIn, seededPicks } from "../support/effort.ts";
import { frozenFile } from "../support/frozen.ts";
import { onEachStore } from "../support/server.ts";
import { commonScene, mutated, requestFor, routesOf, SCENES, TEXTS } from "./requests.ts";

async function openSocket(server, url, caller) {
  try {
    (await server.socket(url.slice("/api".length), caller)).socket.close();
    return { status: 101 };
  } catch (error) {
    return { status: Number(/^Unexpected server response: (\d+)$/.exec(error.message)?.[1] ?? 500) };
  }
}

onEachStore((start) => {
  it("answers near misses with a result or a problem, never a 500, and every route with a result", async () => {
    const server = await start({ rateLimit: false, pushHosts: ["push.invalid"] });
    const picks = seededPicks();
    const routes = await routesOf(server);
    const unmet = new Set([...Object.keys(ROUTES), ...routes.map(({ id }) => id)]);
    const spoil = (value) => (picks.below(3) === 0 ? mutated(value, picks) : value);

    async function attempt(route, id, caller, known) {
      const { path, method } = route;
      const { url, body } = requestFor(route, id, known, picks, spoil);
      const answer =
        method === "SOCKET" ? await openSocket(server, url, caller) : await server.request(method, url, body, caller);
      expect(answer.status, `${method} ${url} ${body}`).toBeLessThan(500);
      // A spoiled id can be empty, and so lead to another route.
      if (answer.status < 400 && (!path.includes("{id}") || url.includes(id))) unmet.delete(route.id);
      if (answer.status >= 400 && method !== "SOCKET")
        expect(answer.body?.code, `${method} ${url}`).toEqual(expect.any(String));
    }

    for (let round = 0; round < effort(4, 40); round++) {
      const { known, anyId, anyone } = await commonScene(server, picks, 2 + (round % 2));
      for (const route of routes) {
        for (let tries = 0; tries < 5; tries++) await attempt(route, anyId(route), anyone(route), known);
        await writeSetting(server.store.db, "invitation-only", "0");
        await writeSetting(server.store.db, "site-kind", "open");
        if (!unmet.has(route.id)) continue;
        const scene = (await SCENES[route.id]?.(server)) ?? {};
        for (let tries = 0; tries < 50 && unmet.has(route.id); tries++)
          await attempt(route, scene.id ?? anyId(route), scene.caller ?? anyone(route), { ...known, ...scene.known });
      }
      server.traffic.length = 0;
    }
    expect([...unmet], "routes that never succeeded").toEqual([]);
    expect(await faultsIn(server.store)).toEqual([]);
  });

  it("changes nothing for garbled messages on a socket that only tells, and goes on telling", async () => {
    const server = await start({ rateLimit: false });
    const picks = seededPicks();
    const { path, teacher, pupils, step } = await classOn(server, ["Ann"]);
    const callers = { teacher, pupil: pupils[0], optional: await server.player() };
    const routes = Object.values(ROUTES).filter(({ form, path }) => form === "socket" && !path.startsWith("/tables"));
    const before = await server.get(`${path}/teacher`, teacher);
    for (const route of routes)
      for (let count = 0; count < effort(2, 100); count++) {
        const { socket, closed } = await server.socket(route.path.replace(":id", teacher.id), callers[route.access]);
        for (let sent = 0; sent < 20; sent++)
          socket.send(Buffer.from(JSON.stringify(mutated({ act: "roll", beat: 0 }, picks)).slice(0, 200)), {
            binary: sent % 2 === 0,
          });
        socket.close();
        expect(await closed, route.path).not.toBe(1011);
      }
    expect(await server.get(`${path}/teacher`, teacher)).toEqual(before);
    const watcher = await server.socket(`${path}/pupil/live`, pupils[0]);
    await step("roll", { face: 4 });
    await watcher.next(({ view }) => view?.faces[0] === 4);
  });

  it("answers every garbled socket message", async () => {
    const server = await start({ rateLimit: false });
    const picks = seededPicks();
    const players = await server.players(2);
    const { id } = await server.seated({ game: "target-100" }, players);
    const socket = await server.socket(`/tables/${id}/live?seq=3`, players[1]);
    for (let count = 1; count <= effort(5, 100); count++) {
      for (let sent = 0; sent < 60; sent++) {
        const text = JSON.stringify(mutated({ move: "roll", seq: 3 }, picks)).slice(0, 200 - picks.below(2) * 190);
        socket.socket.send(Buffer.from(text), { binary: sent % 2 === 0 });
      }
      await socket.next((_, index) => index === count * 60);
    }
    expect(socket.messages.filter(({ status }) => status >= 500)).toEqual([]);
    expect((await server.get(`/tables/${id}`)).seq).toBe(3);
  });
});

it("reads any damaged record or house rules without throwing", () => {
  const picks = seededPicks();
  const records = [
    ...["target-100", "darkhound-jack", "roller"].map((name) => frozenFile("format-1", name)),
    // With no signature, the damage reaches the checks behind it.
    ...["record", "record-absent", "roll"].map((name) => ({ ...frozenFile("release-3", name), signature: undefined })),
  ];
  for (let round = 0; round < effort(600, 30_000); round++) {
    const record = mutated(picks.pick(records), picks);
    const text = Object.fromEntries(
      ["target", "rolls", "multipliers", "faces"].map((name) => [
        name,
        picks.below(2) ? picks.pick(TEXTS) + picks.pick(TEXTS) : undefined,
      ]),
    );
    for (const result of [
      verify(record),
      verify(Buffer.from(JSON.stringify(record)).subarray(picks.below(2))),
      readGame("target-100", text),
    ]) {
      expect(result.ok ? "accepted" : inEnglish(result.error.why)).toMatch(/^\P{Cc}+$/u);
    }
  }
});
