import { expect, it, onTestFinished } from "vitest";
import { reason } from "../support/community.ts";
import { brink, ServerProcess } from "../support/process.ts";
import { withEachStoreFlags } from "../support/server.ts";

withEachStoreFlags((storeFlags) => {
  it("purges a spammer through the running server, whose open tables hear of it", async () => {
    const store = await storeFlags();
    const server = await new ServerProcess(store).start();
    onTestFinished(() => server.stop());
    const [spammer, ann] = [await server.player("Spammer"), await server.player("Ann")];
    const { id } = await server.seated({ game: "darkhound-jack" }, [spammer, ann]);
    const watcher = await server.socket(`/tables/${id}/live`, ann);
    const purge = (...words) => brink(["members", "purge", ...words, ...store]);
    brink(["gm", "Morgan", ...store]);
    expect([purge("Spammer"), purge("Nobody", "--reason", reason), purge("Morgan", "--reason", reason)]).toMatchObject([
      { status: 2, stderr: expect.stringContaining("--reason") },
      { status: 2, stderr: "No player is called Nobody.\n" },
      { status: 1, stderr: expect.stringContaining("is a GM") },
    ]);

    expect(purge("spammer", "--reason", reason)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("are gone"),
    });
    await watcher.next(({ events }) => events?.some((event) => event.reason === reason));
    expect((await server.get("/gm/log")).entries[0]).toMatchObject({ act: "purged", gm: null, reason });
  });
});
