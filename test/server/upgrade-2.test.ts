import { expect, it } from "vitest";
import { verify } from "../../src/records/verify.ts";
import { readSetting, writeSetting } from "../../src/store/settings.ts";
import { faultsIn } from "../support/effort.ts";
import { frozenFile, onFrozenSite, toTheMinute } from "../support/frozen.ts";

const { frozenAt, callers, tables, homework, password, invitation, class: id } = frozenFile("release-2", "keys");
const { zoe, ben, maryam, teacher, mia } = callers;

/** Needs are a judgement of the stored work, and its rule has changed. `skills.test.ts` holds today's. */
const withoutNeeds = (answer) =>
  JSON.parse(JSON.stringify(answer), (key, value) => (key === "needs" ? undefined : value));

onFrozenSite("release-2", (open) => {
  it("answers as the second release did, and passes its audit", async () => {
    const server = await open();
    expect(await faultsIn(server.store)).toEqual([]);
    for (const [caller, path, answer] of frozenFile("release-2", "answers"))
      expect(toTheMinute(await server.get(path, callers[caller])), path).toMatchObject(
        withoutNeeds(toTheMinute(answer)),
      );
  });

  it("counts those who were at its lesson as here for 20 minutes after the upgrade, and no longer", async () => {
    const server = await open();
    expect(await readSetting(server.store.db, "upgraded-at")).toBe(String(frozenAt));
    async function hereAfter(minutes) {
      await writeSetting(server.store.db, "upgraded-at", String(frozenAt - minutes * 60_000));
      await server.restart();
      return (await server.get(`/classes/${id}/teacher`, teacher)).pupils.some(({ away }) => !away);
    }
    expect([await hereAfter(19), await hereAfter(21)]).toEqual([true, false]);
  });

  it("keeps its passwords, invitations and signing key", async () => {
    const server = await open();
    expect((await server.post("/sign-in", { name: "zoë", password })).id).toBe(zoe.id);
    expect((await server.post("/sign-in/link", { code: invitation })).name).toBe("Awaited");
    const { key } = await server.get("/key");
    for (const record of [frozenFile("release-2", "record"), await server.get(`/tables/${tables.thisSeason}/record`)])
      expect(verify(JSON.stringify(record)).value.key).toBe(key);
  });

  it("plays on from where it was: orders, a lesson and homework", async () => {
    const server = await open();
    await server.move(await server.get(`/tables/${tables.slow}`), [zoe, ben, maryam], "roll");
    await server.timekeeper.sweep();
    const { events } = await server.get(`/tables/${tables.slow}/events`);
    expect(events.filter(({ ordered }) => ordered).map(({ seat }) => seat)).toEqual([1, 2]);

    const { beat } = await server.get(`/classes/${id}/teacher`, teacher);
    const shown = await server.post(`/classes/${id}/teacher`, { act: "reveal", beat }, teacher);
    expect(shown.pupils.find((pupil) => pupil.id === 0).total).toBe(60);
    const step = { step: 1, multipliers: [1] };
    expect((await server.post(`/classes/${id}/homework/${homework.rounds}/steps`, step, mia)).step).toBe(2);
    expect(await faultsIn(server.store)).toEqual([]);
  });
});
