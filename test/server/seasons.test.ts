import { expect, it } from "vitest";
import { findGame } from "../../src/games/registry.ts";
import { rebuildStore } from "../../src/store/rebuild.ts";
import { communityOn, DAY, reason } from "../support/community.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  async function site() {
    const community = await communityOn(await start());
    const { server, gm, openSeason } = community;
    return {
      ...community,
      players: await server.players(3),
      first: await openSeason("Winter", -1, 1),
      close: ({ id }) => server.post(`/seasons/${id}/closing`, { reason }, gm),
      reopen: ({ id, round }) => server.post(`/tables/${id}/interventions`, { act: "void", round, reason }, gm),
      /** How many games each season counts, which a rebuild must not change. */
      async gamesIn(...seasons) {
        const read = () => Promise.all(seasons.map(({ id }) => server.get(`/seasons/${id}`)));
        const tables = await read();
        await server.store.write(async (transaction) => {
          for await (const damaged of rebuildStore(transaction, findGame)) expect(damaged).toBeNull();
        });
        expect(await read()).toEqual(tables);
        return tables.map(({ standings }) => standings[0]?.games ?? 0);
      },
    };
  }

  it.each(["its last day", "a GM"])("keeps a leader who is suspended when %s closes a season", async (by) => {
    const { server, players, first, jack, moderate, close } = await site();
    const { id } = await jack(players);
    for (const loser of players.slice(1)) await server.post(`/tables/${id}/resignation`, {}, loser);
    for (const player of by === "a GM" ? players : [players[0]]) await moderate("suspend", player);
    await (by === "a GM" ? close(first) : server.pass(2 * DAY));
    const { champions, standings } = await server.get(`/seasons/${first.id}`);
    expect([champions, standings.length]).toMatchObject([[{ id: players[0].id }], 3]);
  });

  it("leaves a game in the closed season that counted it, when a void reopens it in the next", async () => {
    const { server, players, first, jack, finish, reopen, openSeason, close, gamesIn } = await site();
    const table = await finish(await jack(players), players);
    await server.pass(2 * DAY);
    const second = await openSeason("Spring", -0.5, 1);
    await finish(await reopen(table), players);
    expect(await gamesIn(first, second)).toEqual([1, 0]);
    await finish(await jack(players), players);
    await close(second);
    expect(await gamesIn(first, second)).toEqual([1, 1]);
  });

  it("counts a game in the next season if a void had taken it out of the last before that closed", async () => {
    const { server, players, first, jack, finish, reopen, openSeason, gamesIn } = await site();
    const reopened = await reopen(await finish(await jack(players), players));
    await server.pass(2 * DAY);
    const second = await openSeason("Spring", -0.5, 1);
    await finish(reopened, players);
    expect(await gamesIn(first, second)).toEqual([0, 1]);
  });
});
