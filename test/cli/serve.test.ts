import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { addressesOf } from "../../src/cli/addresses.ts";
import { scratch } from "../support/folders.ts";
import { brink, ServerProcess } from "../support/process.ts";

async function serving(...args) {
  const data = scratch();
  const server = await new ServerProcess(["--data", data, ...args]).start();
  onTestFinished(() => server.stop());
  return { server, data };
}

it("prints the GM's link until there is a GM, whom `brink gm` can make while it runs", async () => {
  const { server, data } = await serving();
  expect(server.stdout).toContain(`${server.url}/claim#`);
  const gm = JSON.parse(brink(["gm", "Morgan", "--data", data, "--json"]).stdout);
  expect((await server.get("/me", gm)).player).toMatchObject({ id: gm.id, name: "Morgan", gm: true });
  expect(gm.link).toContain(`${server.url}/sign-in#`);
  expect(JSON.parse(brink(["gm", "MORGAN", "--data", data, "--json"]).stdout).id).toBe(gm.id);
  expect(await server.stop("SIGTERM")).toBe(0);
  expect((await server.start()).stdout).not.toContain("claim");
});

it("prints a QR code of the address for other devices", async () => {
  const { server } = await serving("--public-url", "https://dice.test");
  expect(server.stdout).toMatch(/On other devices: https:\/\/dice.test\n[█▀▄ ]{20}/);
  expect(addressesOf("127.0.0.1", 80).others).toEqual([]);
  expect(addressesOf("0.0.0.0", 80).own).toBe("http://127.0.0.1:80");
  expect(addressesOf("2001:db8::1", 80).others).toEqual(["http://[2001:db8::1]:80"]);
});

it("serves under the path of its public address, and puts that path in its links", async () => {
  const { server, data } = await serving("--public-url", "https://dice.test/games/brink/");
  expect(server.stdout).toContain(" https://dice.test/games/brink/claim#");
  expect(brink(["gm", "Morgan", "--data", data]).stdout).toContain(" https://dice.test/games/brink/sign-in#");
  expect((await server.request("GET", "/games/brink/")).text).toContain('<base href="/games/brink/">');
});

it("leaves everything in the one file when it stops", async () => {
  const { server, data } = await serving();
  await server.player("Annabel");
  await server.stop("SIGTERM");
  expect(readdirSync(data).sort()).toEqual(["brink.db", "brink.lock"]);
  expect(readFileSync(join(data, "brink.db"), "latin1")).toContain("Annabel");
});

it("refuses a second server on its folder, until the first has ended in any way", async () => {
  const { server, data } = await serving();
  expect(brink(["serve", "--port", "0", "--data", data])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: `Another Brink server or restore is using ${data}. Stop it first.\n`,
  });
  const ann = await server.player("Ann");
  await server.stop("SIGKILL");
  expect((await (await server.start()).get("/me", ann)).player.name).toBe("Ann");
});

it("says in one line why it cannot start", async () => {
  const { server } = await serving();
  const { port } = new URL(server.url);
  const folder = scratch();
  writeFileSync(join(folder, "brink.db"), "This is not a database, though it is long enough to be read as one.");
  for (const [args, status, line] of [
    [["--port", port, "--data", scratch()], 1, `Port ${port} is already in use`],
    [["--data", join(folder, "brink.db", "data")], 1, "Cannot write to the data folder"],
    [["--data", folder], 1, "not a database"],
    [["--port", "many"], 2, "whole number"],
    [["--public-url", "https://dice.test/a;b"], 2, "A path takes"],
  ]) {
    const { stderr, ...result } = brink(["serve", ...args]);
    expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(line)]);
    expect(result.status).toBe(status);
  }
});
