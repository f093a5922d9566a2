import { expect, it } from "vitest";
import { finderOf, GAMES } from "../../src/games/registry.ts";
import { verify } from "../../src/records/verify.ts";
import { inEnglish } from "../../src/words/english.ts";
import { conforms } from "../support/conformance.ts";
import { pig } from "../support/pig/game.ts";
import { onEachStore } from "../support/server.ts";

const findGame = finderOf([...GAMES, pig]);

conforms(pig);
conforms(findGame({ game: "pig", rules: { tries: 2 } }).value, 25);

onEachStore((start) => {
  it("plays a game that it has never heard of, with a clock, a void, an archive and a record", async () => {
    const server = await start({ findGame });
    const [players, gm] = [await server.players(4), await server.gm()];
    const { id } = await server.seated({ game: "pig", clock: 60 }, players);
    await server.pass(61_000);
    const voided = await server.post(`/tables/${id}/interventions`, { act: "void", round: 1, reason: "Again." }, gm);
    expect((await server.playOut(voided, players)).status).toBe("finished");
    const record = await server.get(`/tables/${id}/record`);
    expect(inEnglish(verify(record, findGame).value.summary)).toMatch(/^Pig, \d+ rolls, 1 of them voided/);
    expect((await server.get("/rolls?game=pig&die=d4")).rolls).toHaveLength(record.rolls.length);
  });
});

it("refuses a house rule that is another game's", () => {
  expect(findGame({ game: "pig", rules: { target: 50 } }).error.why.id).toBe("game.no-such-rule");
});
