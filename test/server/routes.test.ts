import { expect, it } from "vitest";
import { fillPath } from "../../src/api/pages.ts";
import { ROUTES } from "../../src/api/routes.ts";
import { sqliteServer } from "../support/server.ts";

const DESCRIBED = Object.entries(ROUTES).map(([id, route]) => ({ id, ...route }));

/** Each "METHOD /path" in the router's own tree, which also has the routes that OpenAPI hides. */
function servedBy(app) {
  const above = [];
  return app
    .printRoutes({ commonPrefix: false })
    .split("\n")
    .flatMap((line) => {
      const [, indent, piece, methods = ""] = /^(.*?)── (\S+)(?: \((.*)\))?/.exec(line) ?? [];
      if (!piece) return [];
      above.splice((indent.length - 1) / 4, Infinity, piece);
      return (methods.match(/\w+/g) ?? []).map((method) => `${method} ${above.join("")}`);
    });
}

async function operations(server) {
  const { paths } = await server.get("/openapi.json");
  return Object.values(paths).flatMap(Object.values);
}

async function operationsById(server) {
  return Object.fromEntries((await operations(server)).map((operation) => [operation.operationId, operation]));
}

it("serves every described route, and no other under /api", async () => {
  const { app } = await sqliteServer();
  const served = servedBy(app).filter((route) => /^(?!HEAD)\w+ \/api/.test(route));
  const described = DESCRIBED.map(({ method, path }) => `${method} /api${path}`);
  expect(served.sort()).toEqual([...described, "GET /api/openapi.json"].sort());
});

it("gives every operation its own id", async () => {
  const ids = (await operations(await sqliteServer())).map(({ operationId }) => operationId);
  const described = DESCRIBED.filter(({ form }) => form !== "socket").map(({ id }) => id);
  expect(ids.sort()).toEqual([...described, "checkHealth", "describeApi"].sort());
});

it("describes the files that the exports send", async () => {
  const { exportRollsAsCsv, exportRollsAsJson, exportResults } = await operationsById(await sqliteServer());
  for (const { responses } of [exportRollsAsCsv, exportResults])
    expect(responses[200].content).toEqual({ "text/csv": { schema: { type: "string" } } });
  expect(exportRollsAsJson.responses[200].content["application/json"].schema).toMatchObject({
    type: "array",
    items: { required: expect.arrayContaining(["face", "link"]) },
  });
});

it("says which token a route takes, and whether it can do without", async () => {
  const server = await sqliteServer();
  const byId = await operationsById(server);
  const bearer = { type: "http", scheme: "bearer" };
  expect((await server.get("/openapi.json")).components.securitySchemes).toMatchObject({
    token: bearer,
    classKey: bearer,
  });
  for (const [security, ...ids] of [
    [undefined, "readTable", "findClass"],
    [[{ token: [] }], "move", "setPassword", "readDesk"],
    [[{}, { token: [] }], "readMe", "readProfile", "listGames"],
    [[{ classKey: [] }], "readAsTeacher", "teach", "exportResults", "deleteClass", "choose"],
    [[{}, { classKey: [] }], "readAsPupil", "joinClass", "makeClass"],
  ])
    for (const id of ids) expect(byId[id].security, id).toEqual(security);
});

it("refuses a class's routes to a player's token, as described", async () => {
  const server = await sqliteServer();
  const [player, { id }] = [await server.player(), await server.post("/classes", {})];
  const bodies = {
    teach: { act: "roll", beat: 0 },
    choose: { multiplier: 1, beat: 0 },
    answerSum: { answer: "1", beat: 0 },
    moveInPair: { game: 0, step: 0, move: "roll" },
    answerPairSum: { game: 0, step: 0, answer: "1" },
    handOver: { pupil: 0 },
    inviteColleague: { name: "Mr Okoro" },
    setHomework: { kind: "rounds", count: 1, dueAt: "2030-01-01T00:00:00Z" },
    moveDeadline: { dueAt: "2030-01-01T00:00:00Z" },
    takeHomeworkStep: { step: 0, multipliers: [1] },
    answerHomeworkSum: { step: 0, answer: "1" },
  };
  const guarded = DESCRIBED.filter(({ access }) => access === "teacher" || access === "pupil");
  expect(guarded).not.toEqual([]);
  for (const { method, path, access, id: operation } of guarded) {
    const { body } = await server.request(
      method,
      `/api${fillPath(path, { id, lesson: "a", colleague: "a", number: 0 })}`,
      method === "POST" ? (bodies[operation] ?? {}) : undefined,
      player,
    );
    expect(body.code, operation).toBe(access === "teacher" ? "not-teacher" : "not-joined");
  }
});

it("marks nothing in a request's body as read-only", async () => {
  const byId = await operationsById(await sqliteServer());
  const { rules } = byId.makeTable.requestBody.content["application/json"].schema.properties;
  expect(rules.properties.faces).toEqual({ type: "array", items: { type: "number" } });
  expect(JSON.stringify(Object.values(byId).map(({ requestBody }) => requestBody))).not.toContain("readOnly");
});
