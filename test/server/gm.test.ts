import { expect, it } from "vitest";
import { verify } from "../../src/records/verify.ts";
import { inEnglish } from "../../src/words/english.ts";
import { faultsIn } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

const reason = "As agreed.";

onEachStore((start) => {
  /** An approved game in which the first player has just hit a DarkhoundJack. */
  async function afterJack() {
    const server = await start();
    const [players, gm] = [await server.players(3), await server.gm()];
    const { id } = await server.riggedForJack(players);
    const table = await server.moves(
      await server.post(`/tables/${id}/approval`, {}, gm),
      players,
      "roll roll roll roll",
    );
    const path = `/tables/${id}/interventions`;
    return {
      server,
      players,
      gm,
      table,
      order: (order) => server.post(path, { reason, ...order }, gm),
      attempt: (order, by = gm) => server.attempt(path, { reason, ...order }, by),
    };
  }

  it("voids a round, takes back its level, keeps its rolls and never reuses a link", async () => {
    const { server, players, table, order, attempt } = await afterJack();
    expect(await attempt({ act: "void", round: 2 })).toBe("409 cannot-void");
    await server.move(table, players, "roll");
    const voided = await order({ act: "void", round: 1 });
    expect(voided).toMatchObject({ moves: "", round: 1, wins: [0, 0, 0], toMove: 0 });
    expect((await server.get(`/players/${players[0].id}`)).level).toBe(0);
    const { entries } = await server.get(`/players/${players[0].id}/ledger`);
    expect(entries).toMatchObject([
      { change: -1, cause: "void", roll: 4, reason },
      { change: 1, cause: "jack", roll: 4 },
    ]);

    await server.move(voided, players, "roll");
    const { rolls } = await server.get(`/rolls?table=${table.id}`);
    expect(rolls.map((roll) => roll.voided)).toEqual([false, true, true, true, true, true]);
    expect(new Set(rolls.map(({ link }) => link)).size).toBe(6);
    expect(inEnglish(verify(await server.get(`/tables/${table.id}/record`)).value.summary)).toContain(
      "6 rolls, 5 of them voided",
    );
    expect((await server.get("/gm/log")).entries[0]).toMatchObject({
      act: "voided",
      amount: 1,
      table: table.id,
      reason,
    });
  });

  it("reopens a finished game by voiding its last round, up to a limit", async () => {
    const { server, players, table, order, attempt } = await afterJack();
    let finished = await server.playOut(table, players);
    expect(await attempt({ act: "void", round: finished.round - 1 })).toBe("409 cannot-void");
    const reopened = await order({ act: "void", round: finished.round });
    expect(reopened).toMatchObject({ status: "playing", winners: [] });
    expect((await server.get(`/players/${players[0].id}/profile`)).results).toEqual([]);
    for (let voids = 1, now = reopened; voids < 10; voids++) {
      now = await order({ act: "void", round: (await server.move(now, players, "roll")).round });
      finished = now;
    }
    finished = await server.playOut(finished, players);
    expect(await attempt({ act: "void", round: finished.round })).toBe("409 cannot-void");
    expect(verify(await server.get(`/tables/${table.id}/record`)).ok).toBe(true);
  });

  it("pauses, substitutes, forfeits and cancels, and the record still verifies", async () => {
    const { server, players, table, order, attempt } = await afterJack();
    const substitute = await server.player();
    const paused = await order({ act: "pause" });
    await expect(server.move(paused, players, "roll")).rejects.toThrow("paused");
    expect(await attempt({ act: "substitute", seat: 1, player: players[2].id })).toBe("409 already-seated");
    await order({ act: "substitute", seat: 1, player: substitute.id });
    const { seq } = await order({ act: "resume" });
    expect(await server.attempt(`/tables/${table.id}/moves`, { move: "roll", seq }, players[1])).toBe("403 not-seated");
    await server.post(`/tables/${table.id}/moves`, { move: "roll", seq }, substitute);
    expect(await order({ act: "forfeit", seat: 2 })).toMatchObject({ toMove: 0 });
    expect((await order({ act: "void", round: 2 })).moves).toMatch(/ out:2$/);
    expect((await order({ act: "cancel" })).status).toBe("cancelled");
    const record = await server.get(`/tables/${table.id}/record`);
    expect(record.interventions.map(({ type }) => type).join()).toBe(
      "paused,substituted,resumed,forfeited,voided,cancelled",
    );
    expect(inEnglish(verify(record).value.summary)).toContain("cancelled");
  });

  it("needs a GM and a reason, and keeps a GM out of their own game", async () => {
    const { server, players, gm, attempt } = await afterJack();
    expect(await attempt({ act: "pause" }, players[0])).toBe("403 not-gm");
    expect(await attempt({ act: "pause", reason: " " })).toBe("400 bad-input");
    expect(await attempt({ act: "substitute", seat: 0, player: gm.id })).toBe("403 own-table");
    const own = await server.seated({ game: "darkhound-jack" }, [gm, players[0], players[1]]);
    expect(await server.attempt(`/tables/${own.id}/approval`, {}, gm)).toBe("200");
    expect(await server.attempt(`/tables/${own.id}/interventions`, { act: "pause", reason }, gm)).toBe("403 own-table");
    expect(await server.attempt(`/players/${gm.id}/moderation`, { act: "adjust-level", change: 1, reason }, gm)).toBe(
      "403 own-level",
    );
  });

  it("keeps out a GM who was replaced, a suspended substitute and a suspended player's socket", async () => {
    const { server, players, gm, table, order, attempt } = await afterJack();
    const [substitute, barred] = await server.players(2);
    const moderate = (act, { id }) => server.post(`/players/${id}/moderation`, { act, reason }, gm);
    const { seq } = await order({ act: "substitute", seat: 0, player: substitute.id });
    await moderate("appoint", players[0]);
    expect(await attempt({ act: "pause" }, players[0])).toBe("403 own-table");
    for (const player of [barred, players[1]]) await moderate("suspend", player);
    expect(await attempt({ act: "substitute", seat: 2, player: barred.id })).toBe("409 suspended");
    const socket = await server.socket(`/tables/${table.id}/live`, players[1]);
    socket.send({ move: "roll", seq });
    expect((await socket.next(({ type }) => type === "refused")).code).toBe("suspended");
  });

  it("takes no level below 0 when a void follows an adjustment", async () => {
    const { server, players, gm, order } = await afterJack();
    await server.post(`/players/${players[0].id}/moderation`, { act: "adjust-level", change: -1, reason }, gm);
    await order({ act: "void", round: 1 });
    expect((await server.get(`/players/${players[0].id}`)).level).toBe(0);
    expect(await faultsIn(server.store)).toEqual([]);
  });

  it("shows a call to GMs alone", async () => {
    const { server, players, gm, table } = await afterJack();
    for (const message of ["Bob has gone.", "Still gone."])
      await server.post(`/tables/${table.id}/calls`, { message }, players[0]);
    expect(JSON.stringify(await server.get(`/tables/${table.id}/events`))).not.toContain("gone");
    expect((await server.request("GET", "/api/gm/desk", undefined, players[1])).status).toBe(403);
    expect((await server.get("/gm/desk", gm)).calls).toMatchObject([
      { table: table.id, message: "Bob has gone.\nStill gone." },
    ]);
    await server.post(`/tables/${table.id}/calls/close`, {}, gm);
    expect((await server.get("/gm/desk", gm)).calls).toEqual([]);
  });

  it("leaves a call from a GM's own table to another GM, once there is one", async () => {
    const server = await start();
    const players = [await server.gm(), await server.player()];
    const close = `/tables/${(await server.seated({ game: "target-100" }, players)).id}/calls/close`;
    expect(await server.attempt(close, {}, players[0])).toBe("200");
    const other = await server.gm();
    expect(await server.attempt(close, {}, players[0])).toBe("403 own-table");
    expect(await server.attempt(close, {}, other)).toBe("200");
  });

  it("approves automatically while the switch is on", async () => {
    const server = await start();
    const [players, gm] = [await server.players(3), await server.gm()];
    const seat = () => server.seated({ game: "darkhound-jack" }, players);
    const waiting = await seat();
    await server.post("/gm/auto-approval", { on: true, reason }, gm);
    expect((await server.get(`/tables/${waiting.id}`)).status).toBe("playing");
    expect((await seat()).status).toBe("playing");
    await server.post("/gm/auto-approval", { on: false, reason }, gm);
    expect((await seat()).status).toBe("awaiting-approval");
  });

  it("moderates players, and logs each act", async () => {
    const server = await start();
    const [ann, bob, gm] = [await server.player("Rude"), await server.player("Bob"), await server.gm()];
    const act = (order) => server.attempt(`/players/${ann.id}/moderation`, { reason, ...order }, gm);
    expect(await act({ act: "adjust-level", change: 3 })).toBe("200");
    expect(await act({ act: "adjust-level", change: -4 })).toBe("409 below-zero");
    expect(await act({ act: "rename", name: "BOB" })).toBe("409 name-taken");
    expect(await act({ act: "rename", name: "Ann" })).toBe("200");
    expect((await server.get("/leaderboard")).players).toEqual([{ id: ann.id, name: "Ann", level: 3 }]);
    expect(await act({ act: "suspend" })).toBe("200");
    expect(await server.attempt("/tables", { game: "target-100" }, ann)).toBe("403 suspended");
    expect(await act({ act: "reinstate" })).toBe("200");
    const { link } = await server.post(`/players/${ann.id}/moderation`, { act: "sign-in-link", reason }, gm);
    expect((await server.post("/sign-in/link", { code: link.split("#")[1] })).id).toBe(ann.id);
    expect(await server.attempt(`/players/${ann.id}/moderation`, { act: "suspend", reason }, bob)).toBe("403 not-gm");
    const log = await server.get("/gm/log");
    expect(log.entries.map((entry) => entry.act).join()).toBe(
      "issued-link,reinstated,suspended,renamed,adjusted,appointed",
    );
    expect(JSON.stringify(log)).not.toMatch(/Rude|sign-in#/);
  });

  it("never loses its last GM, even when two remove each other at once", async () => {
    const server = await start();
    const [first, second] = [await server.gm(), await server.player()];
    const act = (name, target, by) => server.attempt(`/players/${target.id}/moderation`, { act: name, reason }, by);
    expect(await act("remove-gm", first, first)).toBe("409 last-gm");
    expect(await server.attempt("/me/deletion", {}, first)).toBe("409 last-gm");
    await act("appoint", second, first);
    expect(await act("sign-in-link", second, first)).toBe("409 is-gm");
    expect(await act("suspend", second, first)).toBe("409 is-gm");
    const answers = await Promise.all([act("remove-gm", first, second), act("remove-gm", second, first)]);
    expect(answers.sort()).toEqual(["200", "403 not-gm"]);
  });
});
