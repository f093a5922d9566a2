import { expect, it } from "vitest";
import { verify } from "../../src/records/verify.ts";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  it("signs in elsewhere with a password, and out everywhere", async () => {
    const server = await start();
    const ann = await server.player("Ann");
    expect(await server.attempt("/sign-in", { name: "Ann", password: "" })).toBe("401 wrong-password");
    expect(await server.attempt("/me/password", { password: "short" }, ann)).toBe("400 bad-input");
    await server.post("/me/password", { password: "crème brûlée" }, ann);
    const elsewhere = await server.post("/sign-in", { name: "ANN", password: "crème brûlée".normalize("NFD") });
    expect((await server.get("/me", elsewhere)).player).toMatchObject({ id: ann.id, hasPassword: true });
    await server.post("/me/password", { password: "another password", current: "crème brûlée" }, elsewhere);
    expect((await server.get("/me", ann)).player).toBeNull();
    await server.post(
      "/sign-out/everywhere",
      {},
      await server.post("/sign-in", { name: "Ann", password: "another password" }),
    );
    for (const session of [ann, elsewhere]) expect((await server.get("/me", session)).player).toBeNull();
  });

  it("throttles guesses, even those sent together, and then forgives", async () => {
    const server = await start();
    await server.post("/me/password", { password: "the right one" }, await server.player("Ann"));
    const guess = (password) => server.attempt("/sign-in", { name: "Ann", password });
    const answers = await Promise.all(Array.from({ length: 12 }, () => guess("a wrong one")));
    expect(answers.filter((answer) => answer === "401 wrong-password")).toHaveLength(10);
    expect(await guess("the right one")).toBe("429 rate-limited");
    server.time.ahead += 16 * 60_000;
    expect(await guess("the right one")).toBe("200");
  });

  it("deletes a name everywhere, ends its games and leaves its rolls checkable", async () => {
    const server = await start();
    const players = [await server.player("Secret Sam"), await server.player()];
    const [sam] = players;
    const { id } = await server.moves(await server.seated({ game: "target-100" }, players), players, "roll x1");
    await server.post("/me/deletion", {}, sam);
    server.traffic.length = 0;
    const record = await server.get(`/tables/${id}/record`);
    expect(record).toMatchObject({ winners: [1], players: ["Deleted player", players[1].name] });
    expect(verify(record).ok).toBe(true);
    for (const path of ["/rolls", "/rolls.csv", `/tables/${id}/events`, `/players/${sam.id}/profile`])
      await server.get(path);
    expect(server.traffic.join()).not.toContain("Secret Sam");
    expect((await server.get("/me", sam)).player).toBeNull();
    expect((await server.player("Secret Sam")).id).not.toBe(sam.id);
    expect((await server.get(`/players/${players[1].id}/profile`)).results).toEqual([
      { game: "target-100", won: 1, tied: 0, lost: 0 },
    ]);
  });
});
