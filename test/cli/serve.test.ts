import { readFileSync, writeFileSync } from "node:fs";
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

it("leaves a serving database's log to its server", async () => {
  const { server, data } = await serving();
  await server.players(2);
  const [file, before] = [join(data, "brink.db"), readFileSync(join(data, "brink.db"))];
  for (const command of [
    ["backup", join(scratch(), "saved.db")],
    ["verify", "--store"],
    ["gm", "Ann"],
  ]) {
    expect(brink([...command, "--data", data]).status).toBe(0);
    expect(readFileSync(file).equals(before), command[0]).toBe(true);
  }
  await server.stop("SIGTERM");
  expect(readFileSync(file).equals(before)).toBe(false);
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
