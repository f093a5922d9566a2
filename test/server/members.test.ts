import { describe, expect, it } from "vitest";
import { range } from "../../src/core/lists.ts";
import { communityOn } from "../support/community.ts";
import { everyRow } from "../support/databases.ts";
import { faultsIn } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  async function site() {
    const community = await communityOn(await start({ rateLimit: false }));
    const { server, gm, moderate } = community;
    return {
      ...community,
      adjust: (player, change) => moderate({ act: "adjust-level", change }, player),
      rename: (player, name) => moderate({ act: "rename", name }, player),
      levels: async () =>
        Object.fromEntries((await server.get("/gm/members", gm)).members.map(({ name, level }) => [name, level])),
      inviteAgain: (wish) => server.post("/gm/members/invitations", wish, gm),
    };
  }

  describe("an imported row", () => {
    it("stays with a renamed member, also when someone else takes the name", async () => {
      const { server, importRows, rename, levels } = await site();
      const [{ id }] = await importRows("Bob,2");
      await rename({ id }, "Robert");
      expect(await importRows("Bob,3")).toMatchObject([{ id, name: "Robert", listedAs: "Bob", status: "changed" }]);
      await server.player("Bob");
      await importRows("BOB,4");
      expect(await levels()).toEqual({ Bob: 0, Morgan: 0, Robert: 4 });
    });

    it("stays with the GM who imported their own", async () => {
      const { gm, importRows, rename, levels } = await site();
      await importRows("Morgan,9");
      await rename(gm, "Mo");
      expect(await importRows("Morgan,9")).toMatchObject([{ status: "own" }]);
      expect(await levels()).toEqual({ Mo: 0 });
    });

    it("gives one level to a member whom the sheet has under both their names", async () => {
      const { importRows, rename, levels } = await site();
      const [{ id }] = await importRows("Bob,2");
      await rename({ id }, "Robert");
      expect(await importRows("Bob,1\nRobert,2")).toMatchObject([{ status: "repeated" }, { status: "held" }]);
      expect(await importRows("Robert,2", { confirm: [id] })).toMatchObject([{ status: "unchanged", change: 0 }]);
      expect(await importRows("Robert,5\nBob,2")).toMatchObject([{ status: "changed" }, { status: "repeated" }]);
      expect(await importRows("Bob,1\nRobert,5")).toMatchObject([{ status: "repeated" }, { status: "unchanged" }]);
      expect(await levels()).toEqual({ Morgan: 0, Robert: 5 });
    });

    it("is untied from a renamed member when the GM says that it is someone else", async () => {
      const { importRows, rename, levels } = await site();
      const [{ id }] = await importRows("Jon,9");
      await rename({ id }, "John");
      const statuses = [];
      for (const wish of [{ apart: ["jon"], dryRun: true }, { dryRun: true }, { apart: ["jon"] }, { apart: ["jon"] }])
        statuses.push((await importRows("Jon,1", wish))[0].status);
      expect(statuses).toEqual(["new", "changed", "new", "unchanged"]);
      expect(await levels()).toEqual({ John: 9, Jon: 1, Morgan: 0 });
    });

    it("does not bring back a deleted name, or keep it, unless a GM asks for a new account", async () => {
      const { server, importRows, signIn, levels } = await site();
      const [{ id, link }] = await importRows("Secret Sam,4");
      await server.post("/me/deletion", {}, await signIn(link));
      const [again] = await importRows("Secret Sam,5");
      expect([again.status, again.link, await levels()]).toEqual(["deleted", undefined, { Morgan: 0 }]);
      expect((await everyRow(server.store.db)).join()).not.toMatch(/secret sam/i);

      const [anew] = await importRows("Secret Sam,5", { confirm: [id] });
      expect(await importRows("Secret Sam,5", { confirm: [id] })).toMatchObject([{ id: anew.id, status: "unchanged" }]);
      expect([(await signIn(anew.link)).id === id, await levels()]).toEqual([false, { Morgan: 0, "Secret Sam": 5 }]);
    });

    it("gives a name's holder nothing until that is confirmed, and needs it only once", async () => {
      const { server, importRows, rename, levels } = await site();
      const [ann, squatter] = [await server.player("Ann"), await server.player("Ben")];
      for (const rows of ["Ann,0\nBen,0", "Ann,7\nBen,9"])
        expect(await importRows(rows)).toMatchObject([ann, squatter].map(({ id }) => ({ id, status: "held" })));
      expect(await importRows("Ann,7", { confirm: [ann.id], dryRun: true })).toMatchObject([{ level: 7 }]);
      expect(await levels()).toEqual({ Ann: 0, Ben: 0, Morgan: 0 });

      const [confirmed] = await importRows("Ann,7\nBen,9", { confirm: [ann.id] });
      expect([confirmed.link, await levels()]).toEqual([undefined, { Ann: 7, Ben: 0, Morgan: 0 }]);
      await rename(squatter, "Not Ben");
      expect(await importRows("Ann,8\nBen,9")).toMatchObject([{ status: "changed" }, { status: "new" }]);
      expect(await levels()).toEqual({ Ann: 8, Ben: 9, Morgan: 0, "Not Ben": 0 });
    });

    it("leaves level 5 as it is under sheets of 2, 3 and 0, and takes back only what a sheet gave", async () => {
      const { server, importRows, adjust } = await site();
      const ann = await server.player("Ann");
      await adjust(ann, 5);
      async function after(...sheets) {
        const levels = [];
        for (const level of sheets) levels.push((await importRows(`Ann,${level}`, { confirm: [ann.id] }))[0].level);
        return levels;
      }
      expect(await after(2, 3, 0, 8, "", 8)).toEqual([5, 5, 5, 8, 8, 8]);
      await adjust(ann, 1);
      expect([await after(8, 7, 0), await faultsIn(server.store)]).toEqual([[9, 8, 6], []]);
    });

    it("takes no level won at a table when it is corrected after a GM has done the same", async () => {
      const { server, importRows, signIn, adjust, jack, levels } = await site();
      const ann = await signIn((await importRows("Ann,10"))[0].link);
      await adjust(ann, -10);
      await jack([ann, ...(await server.players(2))]);
      for (const _ of [1, 2]) await importRows("Ann,0");
      expect(await levels()).toMatchObject({ Ann: 1 });
    });
  });

  it("lets a GM delete an account that nobody has claimed, and no other", async () => {
    const { server, moderate, tryTo, importRows, signIn, tryLink, levels } = await site();
    const [typo, came, chosen] = await importRows("Anm,3\nBen,\nCy,");
    const ben = await signIn(came.link);
    await moderate("appoint", chosen);
    const { id } = await server.seated({ game: "target-100", invite: [typo.id] }, [ben]);
    const outcomes = [];
    for (const player of [came, await server.player("Dee"), chosen, typo, typo])
      outcomes.push(await tryTo("delete", player));
    expect(outcomes).toEqual(["409 claimed", "409 claimed", "409 is-gm", "200", "404 not-found"]);
    expect([await tryLink(typo.link), (await server.get(`/tables/${id}`)).kept]).toEqual(["404 link-used", []]);
    expect((await server.get("/gm/log")).entries[0]).toMatchObject({ act: "deleted", player: { id: typo.id } });
    await importRows("Anm,3");
    expect(Object.keys(await levels())).toEqual(["Ben", "Cy", "Dee", "Morgan"]);
  });

  describe("inviting again", () => {
    async function withAwaited(count) {
      const community = await site();
      const blank = { level: 0, gm: 0, suspended: 0, awaited: 1, created_at: 0 };
      const rows = range(count).map((at) => ({ ...blank, id: `a${at}`, name: `A${at}`, name_key: `a${at}` }));
      for (let from = 0; from < count; from += 2000)
        await community.server.store.db
          .insertInto("players")
          .values(rows.slice(from, from + 2000))
          .execute();
      return community;
    }

    it("reaches more than 2,000 members, or one of them without ending the others' links", async () => {
      const { importRows, inviteAgain, tryLink } = await withAwaited(2001);
      const [zed] = await importRows("Zed,");
      const all = (await inviteAgain({})).members;
      expect(all).toHaveLength(2002);
      const one = (await inviteAgain({ members: [zed.id] })).members;
      expect(one).toMatchObject([{ id: zed.id }]);
      const tried = await Promise.all([zed, all[2001], one[0], all[0], all[2000]].map(({ link }) => tryLink(link)));
      expect(tried).toEqual(["404 link-used", "404 link-used", "200", "200", "200"]);
    });

    it("says so past its limit, and ends no link", async () => {
      const { importRows, inviteAgain, tryLink } = await withAwaited(10_000);
      const [{ link }] = await importRows("Zed,");
      await expect(inviteAgain({})).rejects.toThrow("More than 10,000 members");
      expect([(await inviteAgain({ members: [] })).members, await tryLink(link)]).toEqual([[], "200"]);
    });
  });
});
