import { expect, it } from "vitest";
import { hashToken } from "../../src/store/ids.ts";
import { DAY, reason } from "../support/community.ts";
import { frozenFile, onFrozenSite } from "../support/frozen.ts";

const { frozenAt, callers, password, invitation } = frozenFile("release-2", "keys");
const { morgan, zoe, ben, maryam, dee } = callers;

const change = (db, { id }, values) => db.updateTable("players").set(values).where("id", "=", id).execute();
const insert = (db, table, rows) => db.insertInto(table).values(rows).execute();
const logged = (act, { id }, daysAgo, by = morgan) => {
  const at = frozenAt - daysAgo * DAY;
  return { id: `0${act}${id}${daysAgo}`, at, gm_id: by.id, act, player_id: id, reason };
};
/** Named by its code. */
const link = (code, { id }, daysAgo, by, days = 7) => ({
  code_hash: hashToken(code),
  player_id: id,
  expires_at: frozenAt + (days - daysAgo) * DAY,
  lent_by: by?.id ?? null,
});

const isGm = async (server, session) => (await server.get("/me", session)).player?.gm;
const moderate = (server, act, { id }, by = morgan) => server.attempt(`/players/${id}/moderation`, { act, reason }, by);
const alive = async (server, codes) => {
  const answers = await Promise.all(codes.map((code) => server.attempt("/sign-in/link/lookup", { code })));
  return codes.filter((_, index) => answers[index] === "200");
};

onFrozenSite("release-1", (open) => {
  const { players } = frozenFile("release-1", "keys");

  it("knows who was a GM in the first release, and ends only the session that had no powers", async () => {
    const server = await open((db) => change(db, players.morgan, { gm: 0 }));
    const { promoted, promotedByLink } = players;
    expect([await isGm(server, promoted), await isGm(server, promotedByLink)]).toEqual([true, undefined]);
    expect(await moderate(server, "sign-in-link", players.morgan, promoted)).toBe("409 is-gm");
    expect(await moderate(server, "sign-in-link", players.ann, promoted)).toBe("200");
  });
});

onFrozenSite("release-2", (open) => {
  it("undoes an appointment that gave no powers, locks nobody out, and lets it be made again", async () => {
    const server = await open(async (db) => {
      for (const player of [zoe, ben]) await change(db, player, { gm: 1 });
      await insert(db, "sign_in_links", link("expired", ben, 8));
    });
    const sessions = [zoe, await server.post("/sign-in", { name: "Zoë", password }), ben];
    const powers = () => Promise.all(sessions.map((session) => isGm(server, session)));
    expect(await powers()).toEqual([false, false, false]);
    expect((await server.get("/gm/log")).entries.slice(0, 2)).toMatchObject(
      [zoe, ben].map(({ id }) => ({ act: "removed-gm", gm: null, player: { id } })),
    );
    expect(await moderate(server, "appoint", zoe)).toBe("200");
    expect(await powers()).toEqual([true, true, false]);
  });

  it("ends the powerless sessions, notices and password of a GM who has a way to their powers", async () => {
    const server = await open(async (db) => {
      for (const player of [zoe, ben]) await change(db, player, { gm: 1 });
      await insert(db, "sessions", { token_hash: hashToken("own"), player_id: zoe.id, created_at: frozenAt });
      await insert(db, "sign_in_links", link("command", ben, 1));
      const push = { id: "a", player_id: ben.id, token_hash: hashToken(ben.token), data: "{}", site: "", at: 0 };
      await insert(db, "subscriptions", push);
    });
    expect(await server.attempt("/sign-in", { name: "Zoë", password })).toBe("401 wrong-password");
    expect(await server.store.db.selectFrom("subscriptions").selectAll().where("id", "=", "a").execute()).toEqual([]);
    expect([await isGm(server, zoe), await isGm(server, ben), await isGm(server, dee)]).toEqual([
      undefined,
      undefined,
      false,
    ]);
    for (const session of [morgan, { token: "own" }, await server.post("/sign-in/link", { code: "command" })])
      expect(await isGm(server, session)).toBe(true);
  });

  it("keeps only each account's latest link, and none from a removed GM or from a GM for a GM", async () => {
    const links = [
      ["older", ben, 3, morgan],
      ["latest", ben, 2, morgan],
      ["before one that was used", zoe, 3, morgan],
      ["invitation of one who has come", zoe, 0.5, morgan, 30],
      ["for a former GM", dee, 1, morgan],
      ["by a former GM", maryam, 3, dee],
      ["older command", morgan, 3],
      ["command", morgan, 2],
    ];
    const server = await open(async (db) => {
      await insert(
        db,
        "sign_in_links",
        links.map((each) => link(...each)),
      );
      await insert(db, "gm_log", [
        ...[3, 2].flatMap((daysAgo) => [logged("issued-link", ben, daysAgo), logged("issued-link", zoe, daysAgo)]),
        logged("issued-link", maryam, 3, dee),
        logged("removed-gm", dee, 2),
        logged("issued-link", dee, 1),
      ]);
    });
    expect(await alive(server, [...links.map(([code]) => code), invitation])).toEqual([
      "latest",
      "command",
      invitation,
    ]);
    expect(await moderate(server, "sign-in-link", dee)).toBe("409 is-gm");
  });

  it("ties the members that it imported to their rows, and lets a sheet take back only what sheets gave", async () => {
    const server = await open(async (db) => {
      // Ann had earned 5 before a sheet gave her 2, and Bo before one gave him 8. Cy came from a sheet with no levels.
      const blank = { gm: 0, suspended: 0, created_at: 0 };
      const { created_at } = await db.selectFrom("players").selectAll().where("id", "=", zoe.id).executeTakeFirst();
      for (const [name, values] of [
        ["Ann", { level: 5, imported_level: 2 }],
        ["Bo", { level: 8, imported_level: 8 }],
        ["Cy", { level: 0, created_at }],
        ["Di", { level: 0 }],
      ])
        await insert(db, "players", { ...blank, id: name, name, name_key: name, ...values });
      await insert(db, "ledger", { id: "0", at: 0, player_id: "Bo", change: 3, cause: "imported" });
      await change(db, maryam, { level: 2 });
    });
    await server.post(`/players/${zoe.id}/moderation`, { act: "rename", name: "Z", reason }, morgan);
    await server.post("/me/deletion", {}, ben);
    const after = async (rows) =>
      (await server.post("/gm/members", { sheet: `name,level\n${rows}` }, morgan)).members
        .map(({ status, level }) => `${status} ${level}`)
        .join();
    expect(await after("Zoë,14\nBen,6\nAnn,2\nBo,8\nDi,1")).toBe(
      "unchanged 19,deleted 0,unchanged 5,unchanged 8,held 0",
    );
    expect(await after("Zoë,0\nمريم,1\nAnn,3\nBo,0\nCy,1")).toBe("changed 5,changed 3,unchanged 5,changed 5,changed 1");
  });

  it.each(["before", "after"])("leaves in its closed season a game that is reopened %s the upgrade", async (when) => {
    const { tables, seasons } = frozenFile("release-2", "keys");
    const id = tables.lastSeason;
    const round = frozenFile("release-2", "answers").find(([, path]) => path === `/tables/${id}`)[2].round;
    const server = await open(async (db) => {
      if (when === "after") return;
      const { length } = await db.selectFrom("events").select("seq").where("table_id", "=", id).execute();
      const event = { type: "voided", round, by: morgan.id, reason, seq: length + 1, at: frozenAt };
      await insert(db, "events", { table_id: id, seq: event.seq, data: JSON.stringify(event) });
      await insert(db, "gm_log", { ...logged("voided", zoe, 0), table_id: id });
      await db.deleteFrom("results").where("table_id", "=", id).execute();
    });
    const games = async () => (await server.get(`/seasons/${seasons.open}`)).standings.map(({ games }) => games);
    if (when === "after") await server.post(`/tables/${id}/interventions`, { act: "void", round, reason }, morgan);
    const { status } = await server.playOut(await server.get(`/tables/${id}`), [zoe, ben, maryam]);
    expect([status, await games()]).toEqual(["finished", [1, 1, 1]]);
  });

  it("ends a GM's link to their own account, which would now end their password", async () => {
    const server = await open(async (db) => {
      await insert(db, "sign_in_links", link("own", morgan, 1));
      await insert(db, "gm_log", logged("issued-link", morgan, 1));
    });
    expect(await alive(server, ["own"])).toEqual([]);
  });
});
