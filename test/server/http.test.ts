import { request } from "node:http";
import { connect } from "node:net";
import { json, text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { createSignInLink } from "../../src/store/sessions.ts";
import { inEnglish } from "../../src/words/english.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  it("keeps names unique whatever their case or hidden characters", async () => {
    const server = await start();
    expect((await server.player(" Zoë 🎲 ")).name).toBe("Zoë 🎲");
    for (const name of ["ZOË 🎲", "Zoe\u0308\u200B 🎲", "deleted PLAYER"]) {
      expect(await server.attempt("/players", { name })).toBe("409 name-taken");
    }
    expect(await server.attempt("/players", { name: "a\u0000" })).toBe("400 bad-input");
  });

  it("stores only a token's hash, and sets a cookie that plain HTTP keeps", async () => {
    const server = await start();
    const { body, headers } = await server.request("POST", "/api/players", { name: "Ann" });
    const cookie = headers.get("set-cookie");
    expect(cookie).toMatch(/HttpOnly; SameSite=Lax$/);
    const stored = await server.store.db.selectFrom("sessions").selectAll().execute();
    expect(stored).toHaveLength(1);
    expect(JSON.stringify(stored)).not.toContain(body.token);
    const me = await server.request("GET", "/api/me", undefined, undefined, { cookie: cookie.split(";")[0] });
    expect(me.body.player.name).toBe("Ann");
  });

  it("marks the cookie Secure behind HTTPS", async () => {
    const server = await start({ publicUrl: "https://dice.test" });
    const answer = await server.request("POST", "/api/players", { name: "Ann" }, undefined, {
      origin: "https://dice.test",
    });
    expect(answer.headers.get("set-cookie")).toContain("Secure");
  });

  it("issues no secret to a page on plain HTTP that could not keep it, and lets whoever is in there go on", async () => {
    const server = await start({ publicUrl: "https://dice.test" });
    const from = (host, path, body, cookie = "") =>
      new Promise((resolve) => {
        const headers = { host, cookie, origin: `http://${host}`, "content-type": "application/json" };
        request(new URL(`/api${path}`, server.url), { method: "POST", headers }, async (answer) =>
          resolve({
            status: answer.statusCode,
            cookies: String(answer.headers["set-cookie"] ?? ""),
            ...(await json(answer)),
          }),
        ).end(JSON.stringify(body));
      });
    const refused = { code: "needs-https", detail: expect.stringContaining("https://dice.test") };
    for (const host of ["dice.test", "192.168.1.5:8080", "localhost.test"])
      expect(await from(host, "/players", { name: "Ann" }), host).toMatchObject(refused);
    const ann = await from("localhost:8080", "/players", { name: "Ann" });
    const { id, cookies } = await from("localhost:8080", "/classes", {});
    const key = cookies.split(";")[0];
    const [held] = /brink-pupil[^;]+/.exec((await from("localhost", `/classes/${id}/pupils`, {})).cookies);
    const [{ card }] = (await from("localhost", `/classes/${id}/cards`, {}, key)).cards;
    const door = `/classes/${id}/door/card`;

    // As the first release left a class: with its own token, and no owner.
    const ownerless = await from("localhost", "/classes", {});
    const unowned = { owner_key: null };
    await server.store.db.updateTable("classes").set(unowned).where("id", "=", ownerless.id).execute();
    const adoption = await from("lan.test", `/classes/${ownerless.id}/keeping`, {}, `brink-teacher=${ownerless.token}`);
    expect(adoption).toMatchObject(refused);

    for (const [path, body] of [
      ["/joining/requests", { code: "a".repeat(43), who: { name: "Ben" } }],
      ["/sign-in/link", { code: "a".repeat(43) }],
      ["/classes", {}],
      ["/classes/key", { act: "replace" }],
      [`/classes/${id}/pupils`, {}],
      [door, { card }],
    ])
      expect(await from("lan.test", path, body, key), path).toMatchObject(refused);
    expect(await from("lan.test", door, { card }, held)).toMatchObject({ status: 200, pupil: 0, cookies: "" });
    const { token } = await from("localhost", `/classes/${id}/pupils`, {});
    const off = await from(
      "lan.test",
      `/classes/${id}/door/pupil`,
      { pupil: 0, forget: true },
      `brink-pupil=${card}.${token}`,
    );
    expect(off.cookies).toMatch(new RegExp(`^brink-pupil=${token};[^,]*SameSite=Lax,`));
    expect(off.cookies.split(",")[0]).not.toContain("Secure");
    expect(await from("lan.test", "/classes/key", { act: "show" }, key)).toMatchObject({ key: key.split("=")[1] });
    expect(await from("lan.test", "/sign-out", {}, `brink=${ann.token}`)).toMatchObject({
      status: 200,
      cookies: expect.stringMatching(/^brink=;(?!.*Secure)/),
    });
  });

  it("takes writes from its own pages only", async () => {
    const server = await start();
    const from = async (headers) =>
      (await server.request("POST", "/api/players", { name: "Ann" }, undefined, headers)).status;
    expect(await from({ origin: "http://elsewhere.test" })).toBe(403);
    expect(await from({ origin: "null" })).toBe(403);
    expect(await from({ "sec-fetch-site": "cross-site" })).toBe(403);
    expect(await from({ origin: server.url })).toBe(200);
  });

  it("answers every bad request with a problem document", async () => {
    const server = await start();
    const ann = await server.player();
    for (const [status, method, path, body, headers] of [
      [400, "POST", "/api/players", "{"],
      [400, "POST", "/api/players", "[]"],
      [400, "POST", "/api/players", undefined],
      [400, "POST", "/api/tables", { game: "chess" }],
      [400, "GET", "/api/rolls?cursor=x"],
      [400, "GET", "/api/tables/%E0%A4%A"],
      [404, "GET", "/api/tables/none"],
      [404, "GET", "/api/players/__proto__"],
      [404, "GET", "/api/players/%00"],
      [404, "DELETE", "/api/nothing"],
      [413, "POST", "/api/players", { name: "x".repeat(20_000) }],
      [415, "POST", "/api/players", "name=Ann", { "content-type": "text/plain" }],
      [431, "GET", "/api/me", undefined, { cookie: "x".repeat(20_000) }],
    ]) {
      const answer = await server.request(method, path, body, ann, headers);
      expect(answer.headers.get("content-type"), path).toContain("application/problem+json");
      expect(answer, path).toMatchObject({
        status,
        body: { status, code: expect.any(String), detail: expect.any(String), why: { id: expect.any(String) } },
      });
      expect(inEnglish(answer.body.why)).toBe(answer.body.detail);
    }
  });

  it("carries a schema's words through to the problem, and a library's as a value", async () => {
    const server = await start();
    const ann = await server.player();
    const problem = async (path, body) => (await server.request(body ? "POST" : "GET", path, body, ann)).body;
    expect(await problem("/api/me/password", { password: "short" })).toMatchObject({
      detail: "password: A password needs at least 8 characters.",
      why: { id: "bad-field", values: { field: "password", reason: { id: "short-password", values: { least: 8 } } } },
    });
    expect((await problem("/api/rolls?table=the+last+one")).why).toEqual({ id: "bad-table" });
    const { detail, why } = await problem("/api/players", { name: "Bob", ['{"why":'.repeat(90)]: 1 });
    expect(why.values).toEqual({ field: "body", reason: expect.stringMatching(/^Unrecognized key/) });
    expect(detail).toHaveLength(300);
  });

  it("ignores an offer of HTTP/2, and closes an upgrade that it cannot route", async () => {
    const server = await start();
    async function raw(head, body = "") {
      const socket = connect(new URL(server.url).port, "127.0.0.1");
      socket.write(
        `${head}\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
      );
      return text(socket);
    }
    expect(
      await raw("POST /api/players HTTP/1.1\r\nConnection: Upgrade, close\r\nUpgrade: h2c", '{"name":"Ann"}'),
    ).toMatch(/^HTTP.1.1 200/);
    expect(await raw("GET /api/tables/%zz/live HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket")).toMatch(
      /^HTTP.1.1 400/,
    );
    expect((await fetch(`${server.url}/api/rolls.csv`, { method: "HEAD" })).status).toBe(404);
  });

  it("lets 200 people behind one address join and sit at once", async () => {
    const server = await start();
    const players = await server.players(200);
    const pairs = Array.from({ length: 100 }, (_, pair) => players.slice(pair * 2, pair * 2 + 2));
    const tables = await Promise.all(pairs.map((pair) => server.seated({ game: "target-100" }, pair)));
    expect(tables.filter(({ status }) => status === "playing")).toHaveLength(100);
  });

  it("slows one greedy player and nobody else", async () => {
    const server = await start();
    const [greedy, other] = await server.players(2);
    const make = (player) => server.attempt("/tables", { game: "target-100" }, player);
    const answers = await Promise.all(Array.from({ length: 121 }, () => make(greedy)));
    expect(answers.filter((answer) => answer !== "200")).toEqual(["429 rate-limited"]);
    const { body } = await server.request("POST", "/api/tables", { game: "target-100" }, greedy);
    expect(body.detail).toMatch(/^That was too many requests\. Try again in (1 minute|\d+ seconds)\.$/);
    expect(await make(other)).toBe("200");
  });

  it("makes one GM from the first link, and signs in once from any other", async () => {
    const server = await start();
    const [ann, bob] = await server.players(2);
    const link = async (player) => ({
      code: (await createSignInLink(server.store.db, player, Date.now())).split("#")[1],
    });
    const [claim, spare, own] = [await link(null), await link(null), await link(bob.id)];
    expect(await server.attempt("/claim", own, bob)).toBe("404 link-used");
    expect(await server.attempt("/claim", claim, ann)).toBe("200");
    expect(await server.attempt("/claim", spare, bob)).toBe("404 link-used");
    expect((await server.get("/me", ann)).player.gm).toBe(true);
    expect((await server.post("/sign-in/link", own)).id).toBe(bob.id);
    expect(await server.attempt("/sign-in/link", own)).toBe("404 link-used");
    const stale = await link(bob.id);
    server.time.ahead += 8 * 86_400_000;
    expect(await server.attempt("/sign-in/link", stale)).toBe("404 link-used");
  });

  it("serves pages under a strict policy, and describes its routes", async () => {
    const server = await start();
    const page = await server.request("GET", "/play/target-100");
    expect(page.status).toBe(200);
    expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none';script-src 'self';/);
    expect(page.headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade/);
    const [, path] = /src="\.(\/[^"]+\.js)"/.exec(page.text);
    const script = await fetch(server.url + path);
    expect(script.headers.get("cache-control")).toContain("immutable");
    expect(script.headers.get("content-encoding")).toMatch(/gzip|br/);
    expect((await server.request("HEAD", path)).status).toBe(200);
    for (const other of [
      `${path}.br`,
      "/assets/gone.js",
      "/assets/",
      "/assets/..%2Findex.html",
      `/assets/${"a".repeat(200)}`,
    ])
      expect(await server.request("GET", other), other).toMatchObject({ status: 404, body: { code: "not-found" } });
    expect((await server.request("GET", "/nowhere")).status).toBe(404);
    expect((await server.request("GET", "/healthz")).status).toBe(200);
    const { paths } = await server.get("/openapi.json");
    const { requestBody, responses } = paths["/api/tables/{id}/moves"].post;
    expect(requestBody.content["application/json"].schema.required).toEqual(["move", "seq"]);
    expect(responses.default.content["application/problem+json"].schema.required).toContain("code");
  });
});
