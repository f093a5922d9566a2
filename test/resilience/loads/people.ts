import { createECDH } from "node:crypto";
import { expect } from "vitest";
import { eventually } from "../../support/client.ts";
import { codeOf, reason } from "../../support/community.ts";
import { found, inDays, newName, tracked } from "./checks.ts";

/** The subscriber has no table, and asks for no others' while subscribed, so nothing is ever sent. */
async function ownAccount({ server, later, count }) {
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "a".repeat(22) };
  const password = "long enough";
  for (;;) {
    let session = await server.player();
    const { id, name } = session;
    const act = tracked(later, { name, signedIn: true, away: false, seeking: false }, async () => {
      const mine = await found(server, "/me/availability", session);
      const now = (await found(server, `/players/${id}`))?.name;
      return { name: now === name ? name : null, signedIn: !!mine, away: !!mine?.away, seeking: !!mine?.seeking };
    });
    const post = (change, path, body) => act(change, () => server.post(path, body, session));
    await post({ away: true }, "/me/holiday", { until: inDays(2) });
    await post({ away: false }, "/me/holiday/end", {});
    for (const on of [true, false]) await post({ seeking: on }, "/me/seeking", { on });
    const endpoint = `https://push.invalid/${id}`;
    await post({}, "/me/push", { endpoint, keys });
    await post({}, "/me/push/deletion", { endpoint });
    await post({}, "/me/password", { password });
    for (const path of ["/sign-out", "/sign-out/everywhere"]) {
      await post({ signedIn: false }, path, {});
      await act({ signedIn: true }, async () => {
        session = await server.post("/sign-in", { name, password });
      });
    }
    await post({ name: null, signedIn: false }, "/me/deletion", { current: password });
    count();
  }
}

let sheets = 0;

async function importing({ server, gm, later, count }) {
  for (;;) {
    const names = ["a", "b", "c"].map((letter) => `Member ${sheets}${letter}`);
    sheets++;
    let answered = false;
    later(async () => {
      const found = await Promise.all(names.map((name) => server.request("GET", `/api/players?name=${name}`)));
      const levels = found.map(({ body }) => body.level);
      expect(levels).toEqual(Array(3).fill(answered || levels[0] ? 2 : undefined));
    });
    await server.post("/gm/members", { sheet: ["name,level", ...names.map((name) => `${name},2`)].join("\n") }, gm);
    answered = true;
    count();
  }
}

/** A request is withdrawn, and another is confirmed and used. A place is taken just as long as a request holds it. */
async function joining({ server, gm, later, count }) {
  for (;;) {
    const link = codeOf((await server.post("/gm/join-link", { days: 1, places: 2 }, gm)).link);
    const name = newName("Joiner");
    const waiting = async () => (await server.get("/gm/desk", gm)).joiners.find((each) => each.name === name);
    const first = { places: 2, waits: false, member: false, usable: false };
    let request = link;
    let isCurrent = true;
    const act = tracked(later, first, async () => {
      const joiner = await waiting();
      const state = {
        places: isCurrent ? (await server.get("/gm/join-link", gm)).link?.places : undefined,
        waits: !!joiner,
        member: !!(await found(server, `/players?name=${name}`)),
        usable: (await server.attempt("/sign-in/link/lookup", request)) === "200",
      };
      if (joiner) await server.post(`/gm/join-requests/${joiner.id}/answer`, { confirm: false }, gm);
      return state;
    });
    const post = (change, path, body, by?) => act(change, () => server.post(path, body, by));
    const ask = () => post({ places: 1, waits: true }, "/joining/requests", { ...link, who: { name } });
    await post(first, "/joining/requests/deletion", await ask());
    request = await ask();
    const answer = `/gm/join-requests/${(await waiting()).id}/answer`;
    await post({ waits: false, member: true, usable: true }, answer, { confirm: true }, gm);
    await post({ usable: false }, "/sign-in/link", request);
    await post({ places: undefined }, "/gm/join-link/deletion", {}, gm);
    isCurrent = false;
    count();
  }
}

/** Spam is removed in pieces, and a kill among them must leave none behind. */
async function purging({ server, gm, later, count }) {
  for (;;) {
    const spammer = await server.player();
    const tables = [];
    for (const text of ["Buy", "Sell"]) {
      const { id } = await server.seated({ game: "darkhound-jack" }, [spammer]);
      await server.post(`/tables/${id}/talk`, { text }, spammer);
      tables.push(`/tables/${id}`);
    }
    const act = tracked(later, { suspended: false }, async () => {
      const { suspended } = (await server.get("/me", spammer)).player;
      for (const path of tables) {
        const left = async () => [(await server.get(path)).status, (await server.get(`${path}/talk`, gm)).lines.length];
        const expected = suspended ? ["cancelled", 0] : ["open", 1];
        await eventually(async () => String(await left()) === String(expected), `${path} to be ${expected}`);
      }
      return { suspended };
    });
    await act({ suspended: true }, () =>
      server.post(`/players/${spammer.id}/moderation`, { act: "purge", reason }, gm),
    );
    count();
  }
}

/** A season with no game is deleted as it closes. */
async function atTheDesk({ server, gm, later, count }) {
  const seasons = async () => (await server.get("/seasons")).seasons;
  const close = (id) => server.post(`/seasons/${id}/closing`, { reason }, gm);
  for (const { id } of await seasons()) await close(id);
  const read = async () => ({ name: (await server.get("/site")).name, seasons: (await seasons()).length });
  const act = tracked(later, await read(), read);
  for (;;) {
    const dates = { startsAt: "2900-01-01T00:00:00Z", endsAt: "2901-01-01T00:00:00Z" };
    const { id } = await act({ seasons: 1 }, () => server.post("/seasons", { name: "Load", ...dates }, gm));
    const name = newName("Site");
    await act({ name }, () => server.post("/gm/site", { name }, gm));
    await act({ seasons: 0 }, () => close(id));
    count();
  }
}

/** An invitation that was answered works, and ends the one before it. */
async function invitingAgain({ server, gm, later, count }) {
  const { members } = await server.post("/gm/members", { sheet: `name\n${newName("Awaited")}` }, gm);
  let [earlier, latest] = [null, members[0].link];
  let isUnderWay = false;
  later(async () => {
    const works = async (link) => (await server.attempt("/sign-in/link/lookup", codeOf(link))) === "200";
    if (earlier) expect(await works(earlier)).toBe(false);
    if (!isUnderWay) expect(await works(latest)).toBe(true);
  });
  for (;;) {
    isUnderWay = true;
    const answer = await server.post("/gm/members/invitations", { members: [members[0].id] }, gm);
    [earlier, latest, isUnderWay] = [latest, answer.members[0].link, false];
    count();
    await server.get("/site");
  }
}

export const PEOPLE_LOADS = [ownAccount, importing, joining, purging, atTheDesk, invitingAgain];
