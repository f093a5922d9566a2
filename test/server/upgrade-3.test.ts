import { expect, it } from "vitest";
import { readClassFile } from "../../src/classroom/no-server/class-file.ts";
import { verify } from "../../src/records/verify.ts";
import { readPersonFile } from "../../src/web/features/progress/person-file.ts";
import { faultsIn } from "../support/effort.ts";
import { frozenFile, onFrozenSite, toTheMinute } from "../support/frozen.ts";
import { OwnClassRig } from "../support/own-class.ts";

const keys = frozenFile("release-3", "keys");
const { zoe, ben, maryam, morgan, mia, leo } = keys.callers;
const textOf = (name) => JSON.stringify(frozenFile("release-3", name));

onFrozenSite("release-3", (open) => {
  it("answers as the third release did, and passes its audit", async () => {
    const server = await open();
    expect(await faultsIn(server.store)).toEqual([]);
    for (const [caller, path, answer] of frozenFile("release-3", "answers"))
      expect(toTheMinute(await server.get(path, keys.callers[caller])), path).toMatchObject(toTheMinute(answer));
  });

  it("keeps its links, and the key that signed its records", async () => {
    const server = await open();
    expect((await server.post("/joining/lookup", keys.joinLink)).names).toHaveLength(2);
    expect((await server.post("/joining/requests/lookup", keys.joinRequest)).status).toBe("waiting");
    const accept = async (link) => ({ token: (await server.post("/classes/key", { act: "accept", ...link })).key });
    expect((await server.get("/classes", await accept(keys.invitation))).invitedAs).toBe("Mr Roy");
    expect((await server.get("/classes", await accept(keys.recovery))).classes).toMatchObject([{ name: "3B" }]);
    const { key } = await server.get("/key");
    for (const name of ["record", "record-absent", "roll"]) expect(verify(textOf(name)).value.key).toBe(key);
  });

  it("plays on from where it was: a die in the air, a tournament, a pair and practice", async () => {
    const server = await open();
    const players = [zoe, ben, maryam, morgan];
    expect((await server.playOut(await server.get(`/tables/${keys.inAir}`), players)).status).toBe("finished");
    const tournament = () => server.get(`/tournaments/${keys.tournament}`);
    const [{ id, awaited }] = (await tournament()).rounds[0].tables;
    const last = players.find((player) => player.id === awaited[0]);
    await server.playOut(await server.post(`/tables/${id}/seats`, { salt: "a" }, last), players);
    expect((await tournament()).standings.filter(({ wins }) => wins > 0)).toHaveLength(1);

    const pupil = `/classes/${keys.class}/pupil`;
    const { game, moves } = (await server.get(pupil, mia)).view.pair;
    const { pair } = await server.post(`${pupil}/pair/moves`, { game, step: 2, move: "roll" }, leo);
    expect(pair.moves).toMatch(new RegExp(`^${moves} \\d\\?$`));
    expect((await server.post(`${keys.practice}/steps`, { step: 1, multipliers: [1] }, leo)).step).toBe(2);
    expect(await faultsIn(server.store)).toEqual([]);
  });
});

it("opens the third release's copies of a person and of a class", () => {
  const { person, saves } = readPersonFile(textOf("person")).value;
  expect([person.name, person.path.stages.tens.passed, saves.length]).toEqual(["Mia", expect.any(Number), 1]);
  const rig = Object.assign(new OwnClassRig([]), { own: readClassFile(textOf("class")).value.class });
  expect(rig.outcomes(keys.handIn)).toEqual(["taken"]);
  expect(rig.report()).toMatchObject([
    { label: "Ann", sums: 12, rightFirstTime: 12 },
    { label: "Zoë", sums: 12, rightFirstTime: 0 },
  ]);
});
