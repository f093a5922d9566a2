// Random acts on a school's teachers, with one rule: a key opens its holder's classes and those she is let into.
import { expect, it } from "vitest";
import { codeOf, reason } from "../support/community.ts";
import { effort, seededPicks } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

async function run(server, { pick }, happened) {
  const gm = await server.gm();
  await server.post("/gm/site", { kind: "school" }, gm);
  const teachers = ["Ms Lee", "Mr Okoro", "Ms Rivera"].map((name) => ({ name, invited: false }));
  const endedKeys = [];
  let classes = [];
  let made = 0;

  const accept = async ({ link }, held?) => ({
    token: (await server.post("/classes/key", { act: "accept", ...codeOf(link) }, held)).key,
  });
  const hostedId = async ({ name }) =>
    (await server.get("/gm/classes", gm)).classes.find((each) => each.name === name).id;
  function changeKey(teacher, key) {
    endedKeys.push(teacher.key);
    teacher.key = key;
    for (const each of classes) if (each.owner === teacher) each.colleagues.clear();
  }

  /** Each is given a teacher and a class, and returns true if it changed something. */
  const acts = {
    async invite(teacher) {
      if (teacher.invited) return false;
      teacher.key = await accept(await server.post("/gm/teachers", { name: teacher.name }, gm), teacher.key);
      teacher.invited = true;
      return true;
    },
    async withdraw(teacher) {
      const listed = (await server.get("/gm/teachers", gm)).teachers.find(({ name }) => name === teacher.name);
      expect(listed !== undefined).toBe(teacher.invited);
      teacher.invited = false;
      return listed && server.post(`/gm/teachers/${listed.id}/deletion`, {}, gm);
    },
    async start(teacher) {
      if (!teacher.invited) return expect(await server.attempt("/classes", {}, teacher.key)).toBe("403 not-invited");
      const [{ id }, name] = [await server.post("/classes", {}, teacher.key), `Class ${++made}`];
      await server.post(`/classes/${id}/keeping`, { name }, teacher.key);
      return classes.push({ id, name, owner: teacher, colleagues: new Map() });
    },
    async letIn(teacher, to) {
      if (!to || to.owner === teacher || to.colleagues.has(teacher)) return false;
      const link = await server.post(`/classes/${to.id}/colleagues`, { name: teacher.name }, to.owner.key);
      teacher.key = await accept(link, teacher.key);
      return to.colleagues.set(teacher, link.id);
    },
    async putOut() {
      const from = classes.find(({ colleagues }) => colleagues.size > 0);
      const [teacher, id] = [...(from?.colleagues ?? [])][0] ?? [];
      if (!teacher) return false;
      const path = `/classes/${from.id}/colleagues/${id}/deletion`;
      expect(await server.attempt(path, {}, teacher.key)).toBe("403 not-owner");
      await server.post(path, {}, from.owner.key);
      return from.colleagues.delete(teacher);
    },
    async replaceKey(teacher) {
      if (!classes.some(({ owner, colleagues }) => owner === teacher || colleagues.has(teacher))) return false;
      changeKey(teacher, { token: (await server.post("/classes/key", { act: "replace" }, teacher.key)).key });
      return true;
    },
    async recoverKey(_, of) {
      if (!of) return false;
      changeKey(
        of.owner,
        await accept(await server.post(`/gm/classes/${await hostedId(of)}/recovery`, { reason }, gm)),
      );
      for (const { colleagues } of classes) colleagues.delete(of.owner);
      return true;
    },
    async delete(teacher, which) {
      if (!which) return false;
      if (which.owner === teacher) await server.post(`/classes/${which.id}/deletion`, {}, teacher.key);
      else await server.post(`/gm/classes/${await hostedId(which)}/deletion`, { reason }, gm);
      classes = classes.filter((each) => each !== which);
      return true;
    },
    restart: () => server.restart().then(() => true),
  };

  async function check(key, expected) {
    const listed = (await server.get("/classes", key)).classes.map(({ id }) => id);
    expect(listed.sort()).toEqual(expected.map(({ id }) => id).sort());
    for (const each of classes) {
      const { status } = await server.request("GET", `/api/classes/${each.id}/desk`, undefined, key);
      expect(status === 200, each.name).toBe(expected.includes(each));
    }
  }

  const names = [...Object.keys(acts), "invite", "invite", "start", "start", "letIn", "letIn", "letIn", "putOut"];
  for (let step = 0; step < 90; step++) {
    const name = pick(names);
    if (!(await acts[name](pick(teachers), pick(classes)))) continue;
    happened.add(name);
    for (const teacher of teachers.filter(({ key }) => key))
      await check(
        teacher.key,
        classes.filter(({ owner, colleagues }) => owner === teacher || colleagues.has(teacher)),
      );
    for (const key of endedKeys.slice(-2)) await check(key, []);
  }
  return Object.keys(acts);
}

onEachStore((start) => {
  it("opens each class to just its teacher and her colleagues, whatever is done to their keys", async () => {
    const happened = new Set();
    let acts = [];
    for (let round = 0; round < effort(1, 30); round++) {
      const server = await start({ rateLimit: false });
      acts = await run(server, seededPicks(round), happened);
      await server.stop();
    }
    expect(
      acts.filter((act) => !happened.has(act)),
      "acts that never changed anything",
    ).toEqual([]);
  });
});
