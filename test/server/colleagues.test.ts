import { expect, it, onTestFinished, vi } from "vitest";
import { fillPath } from "../../src/api/pages.ts";
import { ROUTES } from "../../src/api/routes.ts";
import { LiveClass } from "../../src/server/streams/live-class.ts";
import { hashToken } from "../../src/store/ids.ts";
import { forgetExpiredTeachers } from "../../src/store/teachers.ts";
import { classOn } from "../support/classes.ts";
import { codeOf, DAY, reason } from "../support/community.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  /** A class, with Mr Okoro let in. */
  async function shared() {
    const server = await start();
    const made = await classOn(server, ["Ann"]);
    const { path, key } = made;
    const invite = (name) => server.post(`${path}/colleagues`, { name }, key);
    const accepting = ({ link }) => ({ act: "accept", ...codeOf(link) });
    const accept = async (link, held?) => ({ token: (await server.post("/classes/key", accepting(link), held)).key });
    const link = await invite("Mr Okoro");
    return {
      ...made,
      invite,
      accept,
      link,
      colleague: await accept(link),
      tryAccept: (each, held?) => server.attempt("/classes/key", accepting(each), held),
      putOut: ({ id }) => server.post(`${path}/colleagues/${id}/deletion`, {}, key),
      opens: async (who) => (await server.request("GET", `/api${path}/desk`, undefined, who)).status === 200,
      listed: async (who = key) =>
        (await server.get(`${path}/colleagues`, who)).colleagues.map(({ name, status }) => `${name} ${status}`),
      replace: async (who) => ({ token: (await server.post("/classes/key", { act: "replace" }, who)).key }),
      /** The host's link for the newest class. */
      async recovery() {
        const gm = await server.gm();
        const [{ id }] = (await server.get("/gm/classes", gm)).classes;
        return server.post(`/gm/classes/${id}/recovery`, { reason }, gm);
      },
    };
  }

  it("lets a colleague into one class, beside her own and under her own key", async () => {
    const { server, teacher, key, path, invite, accept, listed, inDays } = await shared();
    const other = await server.post("/classes", {}, key);
    const hers = await classOn(server, ["Ben"]);
    expect(await accept(await invite("Ms Lee"), hers.key)).toEqual(hers.key);
    const { classes } = await server.get("/classes", hers.key);
    expect(Object.fromEntries(classes.map(({ id, isOwner }) => [id, isOwner]))).toEqual({
      [teacher.id]: false,
      [hers.teacher.id]: true,
    });
    for (const route of ["teacher", "desk", "report", "report/0", "report.csv", "results.csv"])
      expect((await server.request("GET", `/api${path}/${route}`, undefined, hers.key)).status, route).toBe(200);
    await server.post(`${path}/teacher`, { act: "roll", beat: 0 }, hers.key);
    await server.post(`${path}/homework`, { count: 1, dueAt: inDays(2) }, hers.key);
    expect((await server.post(`${path}/cards`, {}, hers.key)).cards).toHaveLength(1);
    expect(await server.attempt(`/classes/${other.id}/cards`, {}, hers.key)).toBe("403 not-teacher");
    expect(await server.attempt(`${hers.path}/cards`, {}, key)).toBe("403 not-teacher");
    expect(await listed()).toEqual(["Mr Okoro accepted", "Ms Lee accepted"]);
  });

  it("keeps the class's life and its colleagues to its owner", async () => {
    const { server, path, colleague, link, inDays } = await shared();
    for (const [route, body] of [
      ["deletion", {}],
      ["keeping", { until: inDays(1) }],
      ["colleagues", { name: "A friend" }],
      [`colleagues/${link.id}/deletion`, {}],
    ])
      expect(await server.attempt(`${path}/${route}`, body, colleague), route).toBe("403 not-owner");
    expect(await server.get(`${path}/colleagues`, colleague)).toEqual({ isOwner: false, colleagues: [] });
  });

  it("needs no invitation at a school, and is none", async () => {
    const { server, invite, accept, opens } = await shared();
    await server.post("/gm/site", { kind: "school" }, await server.gm());
    const colleague = await accept(await invite("Ms Lee"));
    expect([await opens(colleague), await server.attempt("/classes", {}, colleague)]).toEqual([
      true,
      "403 not-invited",
    ]);
  });

  it("has links that work once, for a week, and ten at most", async () => {
    const { server, path, key, link, colleague, invite, tryAccept, putOut, listed } = await shared();
    expect([await tryAccept(link), await tryAccept(link, colleague)]).toEqual(["404 link-used", "200"]);
    const [replaced, again, withdrawn] = [await invite("ms lee"), await invite("Ms Lee"), await invite("Mr Roy")];
    await putOut(withdrawn);
    expect([await tryAccept(replaced), await tryAccept(withdrawn)]).toEqual(["404 link-used", "404 link-used"]);
    expect(await tryAccept(again, key)).toBe("409 own-class");
    expect(await listed()).toEqual(["Mr Okoro accepted", "Ms Lee invited"]);
    server.time.ahead += 7 * DAY;
    expect([await tryAccept(again), (await listed())[1]]).toEqual(["404 link-used", "Ms Lee expired"]);
    for (const name of "ABCDEFGH") await invite(name);
    expect(await server.attempt(`${path}/colleagues`, { name: "I" }, key)).toBe("409 too-many-colleagues");
  });

  it("puts one out at once, on every server, however many links they used", async () => {
    const { server, path, colleague, invite, accept, putOut, opens } = await shared();
    const [second, stays] = [await invite("Sam Okoro"), await accept(await invite("Ms Lee"))];
    await accept(second, colleague);
    const other = server.sharesDatabase ? await server.twin() : server;
    const socket = await other.socket(`${path}/teacher/live`, colleague);
    await socket.next(({ view }) => view);
    await putOut(second);
    expect(await socket.closed).toBe(1008);
    expect([await opens(colleague), await opens(stays)]).toEqual([false, true]);
    expect((await server.get("/classes", colleague)).classes).toEqual([]);
  });

  it("stores nothing of any request that was on its way as its colleague was put out", async () => {
    const { server, teacher, colleague, invite, accept, putOut, homework, inDays } = await shared();
    const lesson = (await homework()).split("/").at(-1);
    const bodies = {
      teach: { act: "roll", beat: 0 },
      setHomework: { count: 1, dueAt: inDays(2) },
      moveDeadline: { dueAt: inDays(2) },
      dealCards: {},
      deleteLesson: {},
    };
    const { write } = LiveClass.prototype;
    const spy = vi.spyOn(LiveClass.prototype, "write");
    onTestFinished(() => spy.mockRestore());
    for (const [id, body] of Object.entries(bodies)) {
      const link = await invite("Mr Okoro");
      await accept(link, colleague);
      spy.mockImplementationOnce(async function (...given) {
        await putOut(link);
        return write.call(this, ...given);
      });
      const path = fillPath(ROUTES[id].path, { id: teacher.id, lesson });
      expect(await server.attempt(path, body, colleague), id).toBe("403 not-teacher");
    }
  });

  it.each(["replaced", "recovered"])("ends colleagues and their links when the owner's key is %s", async (how) => {
    const { key, colleague, invite, accept, tryAccept, replace, recovery, opens, listed } = await shared();
    const unused = await invite("Ms Lee");
    const fresh = how === "replaced" ? await replace(key) : await accept(await recovery());
    expect([await opens(colleague), await tryAccept(unused), await listed(fresh)]).toEqual([
      false,
      "404 link-used",
      [],
    ]);
  });

  it("follows a key that its colleague replaces, and not one that the host does", async () => {
    const { server, colleague, accept, replace, recovery, opens, listed } = await shared();
    const fresh = await replace(colleague);
    expect([await opens(colleague), await opens(fresh)]).toEqual([false, true]);
    await server.post("/classes", {}, fresh);
    const recovered = await accept(await recovery());
    expect([await opens(fresh), await opens(recovered), await listed()]).toEqual([false, false, []]);
  });

  it("forgets a colleague with their key, and with the class", async () => {
    const { server, path, key, colleague, invite, tryAccept, opens, listed } = await shared();
    const { store } = server;
    const theirs = store.db.updateTable("teachers").where("key_hash", "=", hashToken(colleague.token));
    await theirs.set({ expires_at: 1 }).execute();
    await store.write((transaction, notify) => forgetExpiredTeachers(transaction, Date.now(), notify));
    expect([await opens(colleague), await listed()]).toEqual([false, []]);
    const unused = await invite("Ms Lee");
    await server.post(`${path}/deletion`, {}, key);
    expect(await tryAccept(unused)).toBe("404 link-used");
    expect(await store.db.selectFrom("class_colleagues").selectAll().execute()).toEqual([]);
  });
});
