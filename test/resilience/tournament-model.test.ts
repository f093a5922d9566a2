// Random tournaments on real servers, with one rule: the standings say what happened at the tables, and it ends.
import { expect, it } from "vitest";
import { reason } from "../support/community.ts";
import { effort, faultsIn, seededPicks } from "../support/effort.ts";
import { onEachStore } from "../support/server.ts";

const isUnfinished = ({ status }) => status === "open" || status === "playing";

onEachStore((start) => {
  it("scores what was played and ends, under random seats, dropouts, rulings, clocks and restarts", async () => {
    const first = await start({ rateLimit: false });
    const servers = first.sharesDatabase ? [first, await first.twin()] : [first];
    const { pick, below } = seededPicks();
    const gm = await first.gm();
    const unmet = new Set(["sit", "resign", "withdraw", "comeBack", "cancel", "champion"]);

    // The lots are real, so it plays on until each kind of thing has happened.
    for (let count = 0; count < effort(2, 40) || unmet.size > 0; count++) {
      expect(count, `tournaments without ${[...unmet]}`).toBeLessThan(60);
      const players = await first.players(5 + below(6));
      const who = (id) => players.find((player) => player.id === id);
      const path = `/tournaments/${(await first.post("/tournaments", { name: "Cup", rounds: 3, clock: 60 }, gm)).id}`;
      for (const player of players) await first.post(`${path}/entries`, {}, player);
      let view = await first.post(`${path}/start`, {}, gm);
      /** Who was seen to win each table, read from the table and not from the tournament. */
      const winners = new Map();

      async function attempt(name, route, body, by) {
        const answer = await pick(servers).attempt(route, body, by);
        expect(answer, name).toMatch(/^(200|40[39])/);
        if (answer === "200") unmet.delete(name);
      }
      const acts = {
        async sit({ id, awaited }) {
          for (const each of awaited.slice(below(2)))
            await attempt("sit", `/tables/${id}/seats`, { salt: "a" }, who(each));
          if (awaited.length === 1) await attempt("sit", `/tables/${id}/seats`, { salt: "a" }, who(awaited[0]));
        },
        resign: ({ id, players: drawn }) => attempt("resign", `/tables/${id}/resignation`, {}, who(pick(drawn))),
        withdraw: () => attempt("withdraw", `${path}/withdrawal`, {}, pick(players)),
        comeBack: () => attempt("comeBack", `${path}/entries`, {}, pick(players)),
        cancel: ({ id }) => attempt("cancel", `/tables/${id}/interventions`, { act: "cancel", reason }, gm),
        wait: () => first.pass(301_000),
        restart: () => pick(servers).restart(),
      };
      const names = [...Object.keys(acts), "comeBack", ...Array(9).fill("sit"), ...Array(6).fill("resign")];

      for (let step = 0; view.status === "playing"; step++) {
        expect(step, "steps without an end").toBeLessThan(2000);
        const earlier = view.rounds.map(({ tables }) => tables.map(({ id, players: drawn }) => [id, drawn]));
        const unfinished = view.rounds.flatMap(({ tables }) => tables).filter(isUnfinished);
        expect(unfinished.length, "tables to wait for").toBeGreaterThan(0);
        const busy = unfinished.flatMap((table) => table.players);
        expect(new Set(busy).size, "nobody is at two tables").toBe(busy.length);
        await acts[pick(names)](pick(unfinished));

        view = await pick(servers).get(path);
        const drawn = view.rounds.map(({ tables }) => tables.map(({ id, players: ids }) => [id, ids]));
        expect(drawn.slice(0, earlier.length), "a round that is seated stands").toEqual(earlier);
        for (const [id] of drawn.flat().filter(([each]) => !winners.has(each))) {
          const table = await first.get(`/tables/${id}`);
          if (table.status === "finished" && table.winners.length === 1)
            winners.set(id, table.seats[table.winners[0]].id);
        }
        view = await pick(servers).get(path);
        for (const { player, wins, byes, points } of view.standings) {
          const won = [...winners.values()].filter((id) => id === player.id).length;
          expect({ wins, points }).toEqual({ wins: won, points: 3 * won + byes });
        }
      }
      const final = view.rounds.at(-1);
      if (final.final && winners.has(final.tables[0].id)) {
        expect(view.champions.map(({ id }) => id)).toEqual([winners.get(final.tables[0].id)]);
        unmet.delete("champion");
      }
      expect(view.status).toBe("finished");
      for (const server of servers) server.traffic.length = 0;
    }
    expect(await faultsIn(first.store)).toEqual([]);
  });
});
