import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { scratch } from "../support/folders.ts";
import { brink, ServerProcess } from "../support/process.ts";
import { withEachStoreFlags } from "../support/server.ts";

withEachStoreFlags((storeFlags) => {
  it("imports a sheet into a running server, twice, and checks a record against its key", async () => {
    const store = await storeFlags();
    const server = await new ServerProcess(store).start();
    onTestFinished(() => server.stop());
    const file = join(scratch(), "members");
    function run(content, ...flags) {
      writeFileSync(file, content);
      return brink(["members", "import", file, ...store, ...flags]);
    }
    expect(run("name,level\nZoë,3\nBen,x")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^Row 3: .*Nothing was imported/),
    });
    expect(run(Buffer.from("Name;Level\r\nZoë;3\r\n", "latin1"), "--dry-run").stdout).toContain("Zoë\tlevel 3\tnew\n");
    const arabic = Buffer.from("name,level\r\nAnn,4\r\n\xDA\xE1\xED,3\r\n", "latin1");
    expect(run(arabic, "--dry-run").stdout).toContain("علي\tlevel 3\tnew\n");
    const sheet = Buffer.from("\uFEFFname\tlevel\r\nZoë\t3\r\n", "utf16le");
    const [{ link }] = JSON.parse(run(sheet, "--json").stdout).members;
    expect(run(sheet).stdout).toContain("1 member: 0 new, 0 changed.");
    const zoe = await server.post("/sign-in/link", { code: link.replace(`${server.url}/sign-in#`, "") });
    expect(await server.get(`/players/${zoe.id}`)).toMatchObject({ name: "Zoë", level: 3 });

    const { signature, ...unsigned } = await server.post("/rolls", { dice: "d6", salt: "a" }, zoe);
    const check = (source, key) => brink(["verify", source, "--key", key]);
    const page = `${server.url}/players/${zoe.id}/rolls/1`;
    expect(check(page, signature.key.toUpperCase())).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Signed by the key ${signature.key}`),
    });
    writeFileSync(file, JSON.stringify(unsigned));
    expect([check(page, "0".repeat(64)).status, check(file, signature.key).status, check(page, "abc").status]).toEqual([
      1, 1, 2,
    ]);
    expect(brink(["verify", file])).toMatchObject({ status: 0, stdout: expect.stringContaining("unsigned") });
  });
});
