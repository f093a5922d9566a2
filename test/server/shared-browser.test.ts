import { expect, it } from "vitest";
import { onEachStore } from "../support/server.ts";

onEachStore((start) => {
  async function browser() {
    const server = await start();
    const jar = new Map();
    async function send(path, body) {
      const cookie = [...jar].map((pair) => pair.join("=")).join("; ");
      const answer = await server.request(body ? "POST" : "GET", `/api${path}`, body, undefined, { cookie });
      for (const line of answer.headers.getSetCookie()) {
        const [name, value] = line.split(";")[0].split("=");
        if (value) jar.set(name, value);
        else jar.delete(name);
      }
      return answer.body;
    }
    return { send, jar };
  }

  it("keeps a session for each of a browser's people, and never takes one for another", async () => {
    const { send } = await browser();
    await send("/players", { name: "Leo" });
    expect((await send("/me?as=mia1")).player).toBeNull();
    await send("/players?as=mia1", { name: "Mia" });
    const names = () => Promise.all(["", "?as=mia1"].map(async (as) => (await send(`/me${as}`)).player?.name));
    expect(await names()).toEqual(["Leo", "Mia"]);
    expect((await send("/me/browser")).accounts).toMatchObject([
      { as: "", player: { name: "Leo" } },
      { as: "mia1", player: { name: "Mia" } },
    ]);
    expect((await send("/sign-out?as=Mia;", {})).code).toBe("bad-person");
    await send("/sign-out?as=mia1", {});
    expect(await names()).toEqual(["Leo", undefined]);
  });

  it("refuses one session too many before it makes the player", async () => {
    const { send, jar } = await browser();
    for (let person = 0; person < 50; person++) jar.set(`brink-as${person}`, "token");
    expect((await send("/players?as=more", { name: "Zoe" })).code).toBe("browser-full");
    expect((await send("/players?as=7", { name: "Zoe" })).name).toBe("Zoe");
  });
});
