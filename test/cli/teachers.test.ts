import { expect, it, onTestFinished } from "vitest";
import { MAX_INVITED_TEACHERS } from "../../src/store/teacher-invitations.ts";
import { codeOf, DAY } from "../support/community.ts";
import { withStoreAt } from "../support/databases.ts";
import { brink, ServerProcess } from "../support/process.ts";
import { withEachStoreFlags } from "../support/server.ts";
import { inviteTeachers } from "../support/teachers.ts";

withEachStoreFlags((storeFlags) => {
  it("invites a teacher, replaces her key and deletes her class, beside a running server", async () => {
    const store = await storeFlags();
    const server = await new ServerProcess(store).start();
    onTestFinished(() => server.stop());
    const run = (...words) => brink([...words, ...store]);
    async function accept(...words) {
      const code = codeOf(/http\S+/.exec(run(...words).stdout)[0]);
      return { token: (await server.post("/classes/key", { act: "accept", ...code })).key };
    }
    await server.post("/gm/site", { kind: "school" }, JSON.parse(run("gm", "Head", "--json").stdout));
    const lost = await accept("teachers", "invite", "Ms Lee");
    const path = `/classes/${(await server.post("/classes", {}, lost)).id}`;
    await server.post(`${path}/teacher`, { act: "enrol", labels: ["Ana", "Bob"] }, lost);
    const day = new Date(Date.now() + 9 * DAY).toISOString().slice(0, 10);
    await server.post(`${path}/keeping`, { until: { day, zone: "America/New_York" } }, lost);
    const listed = run("classes", "list", "--by", "size").stdout;
    expect(listed).toContain(` to ${day}\t`);
    expect(listed).toMatch(/^\w{12}\t.*2 pupils.*\tMs Lee\n$/);
    const id = listed.slice(0, 12);

    const key = await accept("classes", "recover", id, "--reason", "Her laptop broke.");
    expect(await server.attempt(`${path}/cards`, {}, lost)).toBe("403 not-teacher");
    expect(run("teachers", "withdraw", "ms lee")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("no longer"),
    });
    expect(await server.attempt("/classes", {}, key)).toBe("403 not-invited");
    expect(run("classes", "delete", id.slice(0, 5), "--reason", "So.").status).toBe(2);
    expect((await server.get(`${path}/desk`, key)).size).toBe(2);
    expect(run("classes", "delete", id, "--reason", "So.").stdout).toContain("2 pupils");
    expect(await server.attempt(`${path}/cards`, {}, key)).toBe("404 not-found");
  });

  it("withdraws nobody whom it cannot find, and invites nobody past the limit", async () => {
    const store = await storeFlags();
    const run = (...words) => brink(["teachers", ...words, ...store]);
    expect(brink(["gm", "Head", ...store]).status).toBe(0);
    await withStoreAt(store, ({ db }) => inviteTeachers(db, MAX_INVITED_TEACHERS));
    expect(run("withdraw", "Ms Lee")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Nobody is invited"),
    });
    expect(run("invite", "Ms Lee")).toMatchObject({ status: 1, stderr: expect.stringContaining("at most 500") });
  });
});
