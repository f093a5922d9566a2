import { expect, test } from "vitest";
import { ROUTES } from "../../src/api/routes.ts";
import { createSignInLink } from "../../src/store/sessions.ts";
import { classOn } from "../support/classes.ts";
import { codeOf, communityOn } from "../support/community.ts";
import { onFrozenSite } from "../support/frozen.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  test("the first GM says whom the site is for, and a GM can change that", async () => {
    const server = await start();
    expect((await server.get("/site")).kind).toBe("open");
    const [host, stranger] = await server.players(2);
    const link = await createSignInLink(server.store.db, null, Date.now());
    expect(await server.attempt("/claim", { code: "wrong", kind: "community" }, stranger)).toBe("404 link-used");
    await server.post("/claim", { ...codeOf(link), kind: "school" }, host);
    expect(await server.get("/site")).toMatchObject({ kind: "school", hideClassroom: false, contact: null });
    expect(await server.attempt("/gm/site", { kind: "open" }, stranger)).toBe("403 not-gm");
    expect(await server.attempt("/gm/site", { kind: "club" }, host)).toBe("400 bad-input");

    const kindAfter = async (change) => (await server.post("/gm/site", change, host)).kind;
    expect(await kindAfter({ name: "Hill School", hideClassroom: false })).toBe("school");
    expect(await kindAfter({ hideClassroom: true })).toBe("community");
    expect(await kindAfter({ contact: " head@hill.example " })).toBe("community");
    expect(await server.get("/site")).toMatchObject({ hideClassroom: true, contact: "head@hill.example" });
    expect(await kindAfter({ hideClassroom: false })).toBe("open");
    const acts = (await server.get("/gm/log")).entries.map(({ act }) => act).filter((act) => /^kind/.test(act));
    expect(acts).toEqual(["kind-open", "kind-community", "kind-school"]);
  });

  test("at a school, no route that a stranger can read names a player or leads to a table", async () => {
    const { server, gm, jack, openSeason } = await communityOn(await start());
    const players = await Promise.all(["Zebedee", "Zenobia", "Zsofia"].map((name) => server.player(name)));
    const season = await openSeason("Spring", -1, 30);
    const table = await jack(players);
    await server.post(`/tables/${table.id}/talk`, { text: "Zounds" }, players[0]);
    await server.post("/rolls", { dice: "d20", salt: "a", label: "Zap" }, players[0]);
    const stranger = await server.player("Nosy");
    const ids = { players: players[0].id, seasons: season.id };
    const paths = Object.values(ROUTES)
      .filter(({ method, form, path }) => method === "GET" && form !== "socket" && !/^\/(tables|classes)\//.test(path))
      .map(({ path }) => path.replace(":id", ids[path.split("/")[1]]).replace(":number", "1"))
      .concat("/players?name=Zebedee", "/faces?player=Zebedee", `/rolls?table=${table.id.slice(-4)}`)
      .concat(`/rolls?table=${players[0].id}`, `/tables/${table.id}/talk`);
    async function telling() {
      const texts = await Promise.all(paths.map((path) => server.request("GET", `/api${path}`, undefined, stranger)));
      const secret = new RegExp(`Zebedee|Zenobia|Zsofia|Zounds|Zap|${table.id}`);
      return paths.filter((_, index) => secret.test(texts[index].text));
    }
    expect((await telling()).length).toBeGreaterThan(12);

    await server.post("/gm/site", { kind: "school", childrenTalk: true }, gm);
    expect(await telling()).toEqual([]);
    for (const [path, body] of [
      [`/tables/${table.id}/talk`, { text: "Hello" }],
      [`/tables/${table.id}/title`, { text: "Hello" }],
      ["/rolls", { dice: "d6", salt: "a" }],
    ])
      expect(await server.attempt(path, body, players[0])).toBe("403 not-at-school");

    // A game in hand goes on, its players can check it, and a GM can still look after them.
    await server.moves(table, players, "roll");
    expect((await server.get(`/rolls?table=${table.id}`)).rolls).toHaveLength(5);
    expect((await server.get(`/players/${players[0].id}`, players[0])).name).toBe("Zebedee");
    expect((await server.get(`/players/${players[0].id}/profile`, gm)).name).toBe("Zebedee");
    expect((await server.get("/gm/log", gm)).entries[0].act).toBe("children-talk");
  });

  test("who starts a class follows the kind of site, and classes in hand go on", async () => {
    const { server, gm, moderate } = await communityOn(await start());
    const old = await classOn(server, ["Ana"]);
    const [member, suspended] = await server.players(2);
    await moderate("suspend", suspended);
    const { link } = await server.post("/gm/teachers", { name: "Ms Lee" }, gm);
    const invited = { token: (await server.post("/classes/key", { act: "accept", ...codeOf(link) })).key };
    const callers = { stranger: undefined, old: old.key, suspended, member, invited, gm };
    async function allowed(site) {
      await server.post("/gm/site", site, gm);
      const names = [];
      for (const [name, caller] of Object.entries(callers)) {
        const outcome = await server.attempt("/classes", {}, caller);
        expect(outcome).toMatch(/^(200|403 not-invited|403 no-new-classes)$/);
        expect((await server.get("/classes", caller)).mayStart).toBe(outcome === "200");
        if (outcome === "200") names.push(name);
      }
      await old.homework({ kind: "rounds" });
      return names;
    }
    expect(await allowed({ kind: "open" })).toEqual(Object.keys(callers));
    expect(await allowed({ kind: "school" })).toEqual(["invited", "gm"]);
    expect(await allowed({ kind: "community" })).toEqual([]);
    expect(await allowed({ kind: "open", invitationOnly: true })).toEqual(["member", "invited", "gm"]);
    expect(await old.turn(4, 10, "40")).toEqual([{ right: true, slip: null }]);
  });

  test("the latest DarkhoundJacks leave out one that was voided", async () => {
    const { server, gm, jack } = await communityOn(await start());
    const players = await server.players(3);
    const [first, second] = [await jack(players), await jack([...players].reverse())];
    const listed = async () =>
      (await server.get("/jacks")).jacks.map(({ player, table, roll }) => [player.id, table, roll]);
    expect(await listed()).toEqual([
      [players[2].id, second.id, 4],
      [players[0].id, first.id, 4],
    ]);
    await server.post(`/tables/${second.id}/interventions`, { act: "void", round: 1, reason: "So." }, gm);
    expect(await listed()).toEqual([[players[0].id, first.id, 4]]);
  });
});

onFrozenSite("release-2", (open) => {
  test.each([
    ["0", "open"],
    ["1", "community"],
  ])("a site whose hide-classroom was %s is upgraded as %s", async (value, kind) => {
    const server = await open((db) => db.replaceInto("settings").values({ key: "hide-classroom", value }).execute());
    expect(await server.get("/site")).toMatchObject({ kind, hideClassroom: value === "1" });
  });
});
