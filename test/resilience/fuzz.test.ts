import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readGame } from "../../src/games/registry.ts";
import { verify } from "../../src/records/verify.ts";
import { effort, faultsIn, seededPicks } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

const TEXTS = [
  "",
  " ",
  "a",
  "\u0000",
  "\ud800",
  "😀",
  "%",
  "'; --",
  "__proto__",
  "constructor",
  "0000-00-00",
  "9999-12-31",
  "1e400",
  "-1",
  "9".repeat(30),
  "x".repeat(3000),
  "1.a.1",
  "999999999999999.z.999999999",
  "0,1",
  "1-9",
  "\u202E",
];
const VALUES = [
  ...TEXTS,
  null,
  true,
  false,
  0,
  -1,
  1,
  0.5,
  2 ** 31,
  2 ** 53,
  1e308,
  [],
  [null],
  [1, 2],
  {},
  { toString: 1 },
];

function mutated(value, picks) {
  if (typeof value !== "object" || value === null || picks.below(8) === 0) return picks.pick(VALUES);
  const copy = structuredClone(value);
  const key = picks.pick(Object.keys(copy).concat("extra"));
  copy[key] = picks.below(8) === 0 ? undefined : mutated(copy[key], picks);
  return copy;
}

/** A value that fits a JSON schema, so that most requests get past validation and into the handlers. */
function sample(schema, name, known, picks) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (known[name]) return picks.pick(known[name]);
  if (choices) return sample(picks.pick(choices), name, known, picks);
  if (schema.enum || "const" in schema) return picks.pick(schema.enum ?? [schema.const]);
  if (schema.type === "array")
    return Array.from({ length: picks.below(4) }, () => sample(schema.items, "", known, picks));
  if (schema.type !== "object")
    return picks.pick(
      { integer: [0, 1, 2, 3], number: [0.1, 1, 10], boolean: [true, false], null: [null] }[schema.type] ?? TEXTS,
    );
  const wanted = Object.entries(schema.properties ?? {}).filter(
    ([key]) => schema.required?.includes(key) || picks.below(3) === 0,
  );
  return Object.fromEntries(wanted.map(([key, inner]) => [key, sample(inner, key, known, picks)]));
}

onEachStore((start) => {
  it("answers every route's near misses with a result or a problem, never a 500", async () => {
    const server = await start({ rateLimit: false });
    const picks = seededPicks();
    const routes = Object.entries((await server.get("/openapi.json")).paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), operation })),
    );
    const succeeded = new Set();
    for (let round = 0; round < effort(4, 40); round++) {
      const [players, gm, teacher] = [await server.players(3), await server.gm(), await server.post("/classes", {})];
      const pupil = await server.post(`/classes/${teacher.id}/pupils`, {});
      await server.post("/rolls", { dice: "d6", salt: "a", label: "a" }, players[0]);
      const tables = [
        await server.seated({ game: "target-100" }, players.slice(0, 2)),
        await server.seated({ game: "darkhound-jack" }, players.slice(0, 2 + (round % 2))),
      ];
      const ids = {
        tables: tables.map(({ id }) => id),
        players: [players[0].id, gm.id, "bot-perfect"],
        classes: [teacher.id],
      };
      const known = {
        game: ["target-100", "darkhound-jack"],
        move: ["roll", "x1"],
        dice: ["2d6"],
        salt: ["a"],
        reason: ["Why not."],
        player: ids.players,
        password: ["short"],
        number: [1],
      };
      // Routes that end an account or a class go last, and every route is tried several times.
      const isFinal = ({ path }) => Number(/deletion|sign-out/.test(path));
      for (const { path, method, operation } of routes.toSorted((a, b) => isFinal(a) - isFinal(b))) {
        for (let tries = 0; tries < 5; tries++) {
          const spoil = (value) => (picks.below(3) === 0 ? mutated(value, picks) : value);
          const text = (value) =>
            encodeURIComponent((typeof value === "string" ? value : String(JSON.stringify(value))).toWellFormed());
          const query = (operation.parameters ?? []).filter(
            (each) => each.in === "query" && (each.required || picks.below(3) === 0),
          );
          const url = path
            .replace("{id}", () => text(spoil(picks.pick(ids[path.split("/")[2]]))))
            .replace("{number}", () => text(spoil(1)))
            .concat(
              "?",
              query.map(({ name, schema }) => `${name}=${text(spoil(sample(schema, name, known, picks)))}`).join("&"),
            );
          const schema = operation.requestBody?.content["application/json"].schema;
          const body =
            method === "POST" ? JSON.stringify(spoil(schema ? sample(schema, "", known, picks) : {})) : undefined;
          const answer = await server.request(
            method,
            url,
            body,
            picks.pick(path.includes("classes") ? [teacher, pupil] : [players[0], players[0], players[2], gm, gm]),
          );
          expect(answer.status, `${method} ${url} ${body}`).toBeLessThan(500);
          if (answer.status >= 400) expect(answer.body?.code, `${method} ${url}`).toEqual(expect.any(String));
          else succeeded.add(method + path);
        }
      }
      server.traffic.length = 0;
    }
    expect(succeeded.size).toBeGreaterThan(routes.length * 0.6);
    expect(await faultsIn(server.store)).toEqual([]);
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
  const records = ["target-100", "darkhound-jack", "roller"].map((name) =>
    JSON.parse(readFileSync(`test/fixtures/format-1/${name}.json`, "utf8")),
  );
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
      expect(result.ok ? "accepted" : result.error.message).toMatch(/^\P{Cc}+$/u);
    }
  }
});
