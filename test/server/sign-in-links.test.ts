import { createECDH } from "node:crypto";
import { describe, expect, it } from "vitest";
import { subscriptionsOf } from "../../src/store/subscriptions.ts";
import { codeOf, communityOn, DAY } from "../support/community.ts";
import { onEachStore } from "../support/server.ts";

const GONE = "404 link-used";
const password = "long enough";

onEachStore((start) => {
  const site = async () => communityOn(await start({ rateLimit: false, pushHosts: ["push.invalid"] }));

  describe("a sign-in link", () => {
    it("ends the account's earlier links and invitations, whoever made them", async () => {
      const { server, gm, importRows, linkFor, tryLink } = await site();
      const [ann, ben] = await importRows("Ann,\nBen,");
      const first = await linkFor(ann, await server.gm());
      expect(await tryLink(ann.link)).toBe(GONE);
      const [second] = (await server.post("/gm/members/invitations", { members: [ann.id] }, gm)).members;
      const third = await linkFor(ann);
      for (const link of [first, second.link]) expect(await tryLink(link)).toBe(GONE);
      for (const link of [third, ben.link]) expect(await tryLink(link)).toBe("200");
    });

    it("ends the other sessions, their sockets and notices, and the password, once it is used", async () => {
      const { server, linkFor, signIn, me } = await site();
      const [phone, bob] = [await server.player("Ann"), await server.player()];
      await server.post("/me/password", { password }, phone);
      const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "a".repeat(22) };
      await server.post("/me/push", { endpoint: "https://push.invalid/a", keys }, phone);
      const link = await linkFor(phone);
      expect(await me(phone)).toMatchObject({ hasPassword: true });
      const { closed } = await server.socket("/live", phone);

      const back = await signIn(link);
      await closed;
      expect([await me(phone), await subscriptionsOf(server.store.db, [phone.id])]).toEqual([null, []]);
      expect(await server.attempt("/sign-in", { name: "Ann", password })).toBe("401 wrong-password");
      expect([await me(back), await me(bob)]).toMatchObject([{ id: phone.id, hasPassword: false }, { id: bob.id }]);
      await server.pass(DAY);
      expect(await server.attempt("/me/password", { password: "a new password" }, back)).toBe("200");
    });

    it("leaves no session from a password that was sent as it was used", async () => {
      const { server, linkFor, signIn, me } = await site();
      const twin = server.sharesDatabase ? await server.twin() : server;
      let ann = await server.player("Ann");
      for (let round = 0; round < 8; round++) {
        await server.post("/me/password", { password }, ann);
        const link = await linkFor(ann);
        const rival = twin.post("/sign-in", { name: "Ann", password }).catch(() => undefined);
        ann = await signIn(link);
        expect(await me(await rival)).toBeNull();
      }
    });

    it("gives the same session to each try of a request whose answer was lost", async () => {
      const { server, linkFor, me } = await site();
      const ann = await server.player();
      const request = { ...codeOf(await linkFor(ann)), attempt: "a".repeat(32) };
      const send = () => server.post("/sign-in/link", request);
      const sessions = [...(await Promise.all([send(), send(), send()])), await send()];
      expect(new Set(sessions.map(({ token }) => token)).size).toBe(1);
      expect((await me(sessions[0])).id).toBe(ann.id);
    });

    it.each(["removed", "deleted"])("ends when the GM who made it is %s", async (how) => {
      const { server, moderate, importRows, linkFor, tryLink } = await site();
      const [robin, ann, bob] = [await server.gm(), await server.player(), await server.player()];
      const [{ link: invitation }] = await importRows("Cy,", {}, robin);
      const links = [invitation, await linkFor(ann, robin), await linkFor(bob)];
      await (how === "removed" ? moderate("remove-gm", robin) : server.post("/me/deletion", {}, robin));
      expect(await Promise.all(links.map(tryLink))).toEqual([GONE, GONE, "200"]);
    });

    it("says whose it is without being used up, and nothing of them once it is", async () => {
      const { server, importRows, linkFor, signIn } = await site();
      const look = (link) => server.request("POST", "/api/sign-in/link/lookup", codeOf(link));
      const [{ id, link }] = await importRows("Zoë,3");
      expect((await look(link)).body).toEqual({ id, name: "Zoë", invitation: true, hasPassword: false });
      await server.post("/me/password", { password }, await signIn(link));
      const later = await linkFor({ id });
      expect((await look(later)).body).toMatchObject({ invitation: false, hasPassword: true });
      await server.skip(8 * DAY);
      for (const { body, text } of [await look(link), await look(later)]) {
        expect(body.code).toBe("link-used");
        expect(text).not.toMatch(new RegExp(`Zoë|${id}`));
      }
    });
  });

  describe("a GM", () => {
    it("has a GM's powers in every session and by password, after coming by an invitation", async () => {
      const { server, gm, moderate, tryTo, importRows, signIn, me } = await site();
      const ann = await signIn((await importRows("Ann,"))[0].link);
      await server.post("/me/password", { password }, ann);
      await moderate("appoint", ann);
      await moderate("remove-gm", gm);
      for (const session of [ann, await server.post("/sign-in", { name: "Ann", password })]) {
        expect((await me(session)).gm).toBe(true);
        expect(await tryTo("remove-gm", ann, session)).toBe("409 last-gm");
      }
    });

    it("issues no link or invitation for anyone who is or has been a GM", async () => {
      const { server, gm, moderate, tryTo, importRows } = await site();
      const [ann, [ben, cy]] = [await server.player(), await importRows("Ben,\nCy,")];
      for (const act of ["appoint", "remove-gm"]) {
        for (const player of [ann, ben]) await moderate(act, player);
        for (const player of [gm, ann, ben]) expect(await tryTo("sign-in-link", player)).toBe("409 is-gm");
        expect(await server.post("/gm/members/invitations", {}, gm)).toMatchObject({
          members: [{ id: cy.id }],
          leftOut: [{ id: ben.id }],
        });
      }
    });

    it("cannot be taken over by a link from before their appointment", async () => {
      const { server, moderate, linkFor, tryLink, me } = await site();
      const ann = await server.player();
      const link = await linkFor(ann);
      await moderate("appoint", ann);
      expect([await tryLink(link), (await me(ann)).gm]).toEqual([GONE, true]);
    });

    it("can be appointed before they have come, and is no successor until they have", async () => {
      const { server, gm, moderate, tryTo, importRows, signIn, me } = await site();
      const [ann] = await importRows("Ann,");
      await moderate("appoint", ann);
      expect(await tryTo("remove-gm", gm)).toBe("409 last-gm");
      expect(await server.attempt("/me/deletion", {}, gm)).toBe("409 last-gm");
      expect((await me(await signIn(ann.link))).gm).toBe(true);
      expect(await tryTo("remove-gm", gm)).toBe("200");
    });
  });
});
