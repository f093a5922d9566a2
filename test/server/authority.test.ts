import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, it } from "vitest";
import { eventually } from "../support/client.ts";
import { faultsIn } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

const TARGET = { game: "target-100" };
const reason = "As agreed.";

onEachStore((start) => {
  async function site() {
    let admitted = () => {};
    const server = await start({ rateLimit: false });
    // Fastify asks for the body only once the request has been admitted.
    server.app.server.prependListener("request", (incoming) =>
      incoming.on("newListener", (name) => name === "data" && admitted()),
    );
    const [gm, other, ann, bob] = [
      await server.gm(),
      await server.gm(),
      await server.player("Ann"),
      await server.player("Bob"),
    ];
    const moderate = (act, { id }, by = gm) => server.post(`/players/${id}/moderation`, { act, reason }, by);

    /** Sends the headers, lets `meanwhile` happen, and only then sends the body. */
    async function slowly(path, body, player, meanwhile) {
      const headers = { authorization: `Bearer ${player.token}`, "content-type": "application/json" };
      const outgoing = request(`${server.url}/api${path}`, { method: "POST", headers });
      await new Promise((resolve) => {
        admitted = resolve;
        outgoing.flushHeaders();
      });
      await meanwhile();
      const [response] = await once(outgoing.end(JSON.stringify(body)), "response");
      return [response.statusCode, (await json(response)).code].filter(Boolean).join(" ");
    }
    const link = async (player, by?) => ({ code: (await moderate("sign-in-link", player, by)).link.split("#")[1] });
    return { server, gm, other, ann, bob, moderate, slowly, link };
  }

  it("stores nothing for a session that ended while its request was on the way", async () => {
    const { server, ann, bob, slowly, link } = await site();
    const open = await server.seated(TARGET, [bob]);
    const playing = await server.seated(TARGET, [ann, bob]);
    for (const [path, body] of [
      ["/me/password", { password: "taken over" }],
      ["/me/deletion", {}],
      ["/sign-out/everywhere", {}],
      ["/rolls", { dice: "d6", salt: "a" }],
      ["/tables", TARGET],
      [`/tables/${open.id}/seats`, { salt: "a" }],
      [`/tables/${playing.id}/moves`, { move: "roll", seq: playing.seq }],
      [`/tables/${playing.id}/calls`, { message: "Help." }],
      [`/tables/${playing.id}/resignation`, {}],
    ]) {
      const session = await server.post("/sign-in/link", await link(ann));
      expect(await slowly(path, body, session, () => server.post("/sign-out", {}, session)), path).toBe(
        "401 not-signed-in",
      );
      expect((await server.post("/sign-in/link/lookup", await link(ann))).hasPassword).toBe(false);
    }
    expect((await server.get("/me/tables", await server.post("/sign-in/link", await link(ann)))).tables).toEqual([
      playing,
    ]);
    expect((await server.get("/rolls")).rolls).toEqual([]);
  });

  it("stores nothing for a GM who was removed meanwhile, or a player who was suspended or deleted", async () => {
    const { server, other, ann, bob, moderate, slowly } = await site();
    const { id } = await server.seated(TARGET, [ann, bob]);
    const waiting = await server.seated({ game: "darkhound-jack" }, [ann]);
    for (const [path, body] of [
      [`/tables/${id}/interventions`, { act: "cancel", reason }],
      [`/tables/${id}/calls/close`, {}],
      [`/tables/${waiting.id}/approval`, {}],
      ["/gm/auto-approval", { on: true, reason }],
      [`/players/${ann.id}/moderation`, { act: "suspend", reason }],
    ]) {
      expect(await slowly(path, body, other, () => moderate("remove-gm", other)), path).toBe("403 not-gm");
      await moderate("appoint", other);
    }
    const sit = (player, meanwhile) => slowly(`/tables/${waiting.id}/seats`, { salt: "a" }, player, meanwhile);
    expect(await sit(bob, () => moderate("suspend", bob))).toBe("403 suspended");
    expect(await sit(other, () => server.post("/me/deletion", undefined, other))).toBe("401 not-signed-in");
    expect(await server.get(`/tables/${waiting.id}`)).toEqual(waiting);
  });

  it("seats no deleted player, however a deletion and a seat cross", async () => {
    const { server, gm, bob } = await site();
    const twin = server.sharesDatabase ? await server.twin() : server;
    for (let round = 0; round < 12; round++) {
      const leaver = await server.player();
      const open = await server.post("/tables", TARGET, bob);
      const playing = await server.seated(TARGET, [await server.player(), bob]);
      await Promise.all([
        twin.attempt(`/tables/${open.id}/seats`, { salt: "a" }, leaver),
        twin.attempt(
          `/tables/${playing.id}/interventions`,
          { act: "substitute", seat: 0, player: leaver.id, reason },
          gm,
        ),
        server.post("/me/deletion", {}, leaver),
      ]);
      expect((await server.get(`/tables/${open.id}`)).seats).toEqual([]);
      const { status, seats } = await server.get(`/tables/${playing.id}`);
      expect(status).toBe(seats[0].id === leaver.id ? "finished" : "playing");
    }
    expect(await faultsIn(server.store)).toEqual([]);
  });

  const fromPage = async (server, path, body, session, shown = session.id) => {
    const headers = { cookie: `brink=${session.token}`, origin: server.url, ...(shown && { "brink-player": shown }) };
    const answer = await server.request("POST", `/api${path}`, body, undefined, headers);
    return [answer.status, answer.body.code].filter(Boolean).join(" ");
  };

  it.each(["a cookie", "a script's token"])("changes a password for %s only with the old one or a link", async (by) => {
    const { server, ann, link } = await site();
    let changes = 0;
    const send = (...request) => (by === "a cookie" ? fromPage(server, ...request) : server.attempt(...request));
    const change = (session, current?, password = `password ${++changes}`) =>
      send("/me/password", { password, current }, session);
    expect(await change(ann)).toBe("200");
    expect([await change(ann), await change(ann, "a guess")]).toEqual(["403 password-needed", "403 wrong-password"]);
    // The second is what follows a lost answer.
    for (const _ of [1, 2]) expect(await change(ann, "password 1", "a better one")).toBe("200");

    const fresh = await server.post("/sign-in/link", await link(ann));
    expect([await change(fresh), await change(fresh)]).toEqual(["200", "403 password-needed"]);
  });

  it("deletes an account that has a password only with that password or a link", async () => {
    const { server, ann, bob, link } = await site();
    const remove = (session, current?) => server.attempt("/me/deletion", { current }, session);
    for (const player of [ann, bob]) await server.post("/me/password", { password: "the right one" }, player);
    expect([await remove(ann), await remove(ann, "a guess")]).toEqual(["403 password-needed", "403 wrong-password"]);
    expect(await remove(ann, "the right one")).toBe("200");
    expect(await remove(await server.post("/sign-in/link", await link(bob)))).toBe("200");
  });

  it("refuses a request that began before its own session set a password", async () => {
    const { server, ann, bob, slowly } = await site();
    for (const [path, body, player] of [
      ["/me/password", { password: "taken over" }, ann],
      ["/me/deletion", {}, bob],
    ]) {
      const protect = () => server.post("/me/password", { password: "the right one" }, player);
      expect(await slowly(path, body, player, protect), path).toBe("403 password-needed");
    }
  });

  it("lets an owner end a leaked token that has used up its rate limits", async () => {
    const server = await start();
    const leaked = await server.player("Ann");
    await server.post("/me/password", { password: "the right one" }, leaked);
    const owner = await server.post("/sign-in", { name: "Ann", password: "the right one" });
    for (const path of ["/me/password", "/sign-out/everywhere"]) {
      for (let count = 0; count < 10; count++) await server.attempt(path, { unknown: true }, leaked);
      expect(await server.attempt(path, { unknown: true }, leaked)).toBe("429 rate-limited");
    }
    await server.post("/me/password", { password: "a new password", current: "the right one" }, owner);
    expect((await server.get("/me", leaked)).player).toBeNull();
    expect(await server.attempt("/sign-out/everywhere", {}, owner)).toBe("200");
  });

  it("does nothing for a page that shows another player", async () => {
    const { server, ann, bob } = await site();
    for (const [path, body] of [
      ["/me/deletion", {}],
      ["/me/password", { password: "not for Bob" }],
      ["/sign-out/everywhere", {}],
    ]) {
      expect(await fromPage(server, path, body, bob, ann.id)).toBe("409 other-player");
    }
    expect(await fromPage(server, "/tables", TARGET, bob, ann.id)).toBe("409 other-player");
    expect(await fromPage(server, "/tables", TARGET, bob, null)).toBe("200");
    expect((await server.get("/me", bob)).player).toMatchObject({ name: "Bob", hasPassword: false });
  });

  it("refuses a socket's move once its session has ended, even unannounced", async () => {
    const { server, ann, bob } = await site();
    const { id, seq } = await server.seated(TARGET, [ann, bob]);
    const socket = await server.socket(`/tables/${id}/live`, ann);
    await server.store.db.deleteFrom("sessions").where("player_id", "=", ann.id).execute();
    socket.send({ move: "roll", seq });
    expect((await eventually(() => socket.messages.find(({ code }) => code))).code).toBe("not-signed-in");
  });

  it("keeps an unlisted game off its players' profiles for all but themselves", async () => {
    const { server, ann, bob } = await site();
    const { id } = await server.seated({ ...TARGET, unlisted: true }, [ann, bob]);
    expect((await server.get("/lobby")).playing).toEqual([]);
    await server.post(`/tables/${id}/resignation`, {}, bob);
    const seenBy = async (viewer) => [
      (await server.get(`/players/${ann.id}/tables`, viewer)).tables.length,
      (await server.get(`/players/${ann.id}/profile`, viewer)).results.length,
    ];
    expect([await seenBy(undefined), await seenBy(bob), await seenBy(ann)]).toEqual([
      [0, 0],
      [0, 0],
      [1, 1],
    ]);
  });
});
