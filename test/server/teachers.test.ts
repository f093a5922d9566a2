import { expect, test } from "vitest";
import { classOn } from "../support/classes.ts";
import { codeOf, communityOn, DAY, reason } from "../support/community.ts";
import { onEachStore } from "../support/server.ts";

async function hostOn(server) {
  const community = await communityOn(server);
  const { gm } = community;
  const hosted = async (query = "") => (await server.get(`/gm/classes${query}`, gm)).classes;
  const accepting = (link, more?) => ({ act: "accept", ...codeOf(link), ...more });
  return {
    ...community,
    hosted,
    invite: async (name, by = gm) => (await server.post("/gm/teachers", { name }, by)).link,
    teachers: async () => (await server.get("/gm/teachers", gm)).teachers,
    recover: async (by = gm) =>
      (await server.post(`/gm/classes/${(await hosted())[0].id}/recovery`, { reason }, by)).link,
    accept: async (link, held?, more?) => ({
      token: (await server.post("/classes/key", accepting(link, more), held)).key,
    }),
    tryAccept: (link, held?) => server.attempt("/classes/key", accepting(link), held),
    seen: async (key) => (await server.get("/classes", key)).recoveries.map(({ status }) => status),
  };
}

onEachStore((start) => {
  test("an invitation works once, follows her key, and can be withdrawn", async () => {
    const server = await start();
    const { gm, invite, accept, tryAccept, teachers } = await hostOn(server);
    await server.post("/gm/site", { kind: "school" }, gm);
    const replaced = await invite("ms lee");
    const link = await invite("Ms Lee");
    expect(await tryAccept(replaced)).toBe("404 link-used");
    expect(await teachers()).toMatchObject([{ name: "Ms Lee", status: "invited" }]);

    const attempt = "a".repeat(32);
    const first = await accept(link, undefined, { attempt });
    expect(await accept(link, undefined, { attempt })).toEqual(first);
    expect(await tryAccept(link)).toBe("404 link-used");
    const key = { token: (await server.post("/classes/key", { act: "replace" }, first)).key };
    expect(await server.attempt("/classes", {}, first)).toBe("403 not-invited");
    const { id } = await server.post("/classes", {}, key);
    expect(await server.get("/classes", key)).toMatchObject({ invitedAs: "Ms Lee", classes: [{ id }] });

    await accept(await invite("Mrs Lee"), key);
    const spare = await invite("Mrs Lee");
    const [, { id: invitation, status }] = await teachers();
    expect(status).toBe("accepted");
    await server.post(`/gm/teachers/${invitation}/deletion`, {}, gm);
    expect([await server.attempt("/classes", {}, key), await tryAccept(spare)]).toEqual(["403 not-invited", "200"]);
    expect((await server.get(`/classes/${id}/desk`, key)).id).toBe(id);
    expect(JSON.stringify(await server.get("/gm/log", gm))).not.toContain("Lee");
  });

  test("a teacher who has classes keeps them, and her key, when she is invited", async () => {
    const server = await start();
    const { invite, accept, hosted } = await hostOn(server);
    const { key } = await classOn(server, ["Ana"]);
    expect(await accept(await invite("Ms Lee"), key)).toEqual(key);
    expect(await hosted()).toMatchObject([{ teacher: "Ms Lee" }]);
  });

  test("an unused link ends with its time, and with the GM who made it", async () => {
    const server = await start();
    const { invite, recover, tryAccept, teachers, moderate, seen } = await hostOn(server);
    const { key, path, teacher, inDays } = await classOn(server, ["Ana"]);
    await server.post(`${path}/keeping`, { until: inDays(300) }, teacher);
    const other = await server.gm();
    const links = [await invite("Mr Roy", other), await recover(other)];
    await moderate("remove-gm", other);
    for (const link of links) expect(await tryAccept(link)).toBe("404 link-used");

    const late = [await invite("Ms Lee"), await recover()];
    await server.pass(31 * DAY);
    for (const link of late) expect(await tryAccept(link)).toBe("404 link-used");
    expect(await teachers()).toMatchObject([{ name: "Ms Lee", status: "expired" }]);
    expect(await seen(key)).toEqual(["ended"]);
    await server.pass(30 * DAY);
    expect(await teachers()).toEqual([]);
  });

  test("a teacher's name goes when her key expires", async () => {
    const server = await start();
    const { invite, accept } = await hostOn(server);
    await accept(await invite("Ms Lee"));
    const names = () => server.store.db.selectFrom("teacher_invitations").select("name").execute();
    await server.pass(399 * DAY);
    expect(await names()).toEqual([{ name: "Ms Lee" }]);
    await server.pass(2 * DAY);
    expect(await names()).toEqual([]);
  });

  test("the host sees classes by date and size, with nothing that opens one", async () => {
    const server = await start();
    const { gm, hosted } = await hostOn(server);
    const large = await classOn(server, ["Ana", "Bob", "Cy"]);
    await server.post(`${large.path}/keeping`, { name: "4B" }, large.teacher);
    await server.skip(1000);
    await classOn(server, ["Dee"]);
    expect((await hosted()).map(({ pupils }) => pupils)).toEqual([1, 3]);
    await server.post(`${large.path}/homework`, { kind: "rounds", count: 1, dueAt: large.inDays(2) }, large.teacher);
    const bySize = await hosted("?by=size");
    expect(bySize.map(({ bytes }) => bytes > 0)).toEqual([true, false]);
    expect(bySize).toMatchObject([{ name: "4B", pupils: 3 }, { name: null }]);
    const { code } = await server.get(`${large.path}/desk`, large.teacher);
    expect(JSON.stringify(bySize)).not.toMatch(new RegExp(`Ana|${code}|${large.teacher.id}`));
    expect(await server.attempt(`/classes/${bySize[0].id}/pupils`, {})).toBe("404 not-found");
    expect((await server.request("GET", `/api${large.path}/report`, undefined, gm)).status).toBe(403);

    const deletion = (id, by = gm) => server.attempt(`/gm/classes/${id}/deletion`, { reason }, by);
    expect(await deletion(bySize[0].id, await server.player())).toBe("403 not-gm");
    for (const part of [bySize[0].id.slice(0, 4), "_".repeat(12)]) expect(await deletion(part)).toBe("404 not-found");
    const socket = await server.socket(`${large.path}/teacher/live`, large.teacher);
    expect(await deletion(bySize[0].id)).toBe("200");
    await socket.closed;
    expect(await hosted()).toMatchObject([{ pupils: 1 }]);
    expect((await server.get("/gm/log")).entries[0]).toMatchObject({ act: "deleted-class", reason });
  });

  test("a lost key is replaced once, and both keys show that it was", async () => {
    const server = await start();
    const { invite, recover, accept, tryAccept, seen } = await hostOn(server);
    const lost = await classOn(server, ["Ana"]);
    await accept(await invite("Ms Lee"), lost.key);
    const second = await server.post("/classes", {}, lost.key);
    const link = await recover();
    expect(await seen(lost.key)).toEqual(["waiting"]);
    const socket = await server.socket(`${lost.path}/teacher/live`, lost.key);

    // Meanwhile she has begun again on another computer.
    const since = await classOn(server, ["Bob"]);
    expect(await accept(link, since.key)).toEqual(since.key);
    await socket.closed;
    const mine = await server.get("/classes", since.key);
    expect(mine.classes.map(({ id }) => id).sort()).toEqual([lost.teacher.id, second.id, since.teacher.id].sort());
    expect(mine.invitedAs).toBe("Ms Lee");
    expect([await seen(since.key), await seen(lost.key)]).toEqual([["used"], ["shut-out"]]);
    for (const old of [lost.key, lost.teacher])
      expect(await server.attempt(`${lost.path}/cards`, {}, old)).toBe("403 not-teacher");
    const saved = await server.request("POST", "/api/classes/key", { act: "use", key: lost.key.token });
    expect(saved.body).toMatchObject({ status: 403, code: "not-teacher", why: { id: "class.key-moved" } });
    expect([await tryAccept(link, since.key), await tryAccept(link)]).toEqual(["200", "404 link-used"]);

    // A host who looked first cannot hide that by giving her the classes back.
    await accept(await recover());
    expect(await seen(await accept(await recover()))).toEqual(["used", "used", "used"]);
  });

  test("a teacher ends a link that she did not ask for by replacing her key", async () => {
    const server = await start();
    const { recover, accept, tryAccept, seen } = await hostOn(server);
    const { key } = await classOn(server, ["Ana"]);
    const link = await recover();
    const fresh = { token: (await server.post("/classes/key", { act: "replace" }, key)).key };
    expect(await tryAccept(link)).toBe("404 link-used");
    expect(await seen(fresh)).toEqual(["ended"]);
    // A key that turns up again ends all the same.
    const newest = await accept(await recover(), fresh);
    expect((await server.get("/classes", newest)).classes).toHaveLength(1);
    expect((await server.get("/classes", fresh)).classes).toEqual([]);
  });

  test("a class of the first release, which has no teacher's key, can be recovered", async () => {
    const server = await start();
    const { recover, accept } = await hostOn(server);
    const { teacher } = await classOn(server, ["Ana"]);
    await server.store.db.updateTable("classes").set({ owner_key: null }).execute();
    await recover();
    expect((await server.get("/classes", await accept(await recover()))).classes).toMatchObject([{ id: teacher.id }]);
  });
});
