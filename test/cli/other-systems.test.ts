import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { canBuildOn } from "../../scripts/project.js";
import { addressesOf } from "../../src/cli/addresses.ts";
import { scratch } from "../support/folders.ts";
import { brink, ENV } from "../support/process.ts";
import { withEachStoreFlags } from "../support/server.ts";

const BACKUP = "test/fixtures/format-1/backup.db";
const LIKE_WINDOWS = new URL("../support/like-windows.js", import.meta.url);

describe.runIf(process.platform === "linux")("where an open file cannot be renamed or deleted", () => {
  function run(...args) {
    const temporary = scratch();
    const { status, stderr } = brink(args, {
      env: { ...ENV, TMPDIR: temporary, NODE_OPTIONS: `--import=${LIKE_WINDOWS}` },
    });
    expect(readdirSync(temporary)).toEqual([]);
    return [status, stderr];
  }

  withEachStoreFlags((newStore) => {
    it("backs up and restores, and leaves no secrets about", async () => {
      const [flags, folder] = [await newStore(), scratch()];
      const file = join(folder, "saved.db");
      expect(run("gm", "Ann", ...flags)).toEqual([0, ""]);
      expect(run("backup", file, ...flags)).toEqual([0, ""]);
      expect(run("backup", file, "--force", ...flags)).toEqual([0, ""]);
      expect(run("restore", BACKUP, ...flags)).toEqual([1, expect.stringContaining("already holds games")]);
      expect(run("restore", "package.json", ...flags)).toEqual([2, expect.stringContaining("not a Brink backup")]);
      expect(run("restore", BACKUP, "--force", ...flags)).toEqual([0, ""]);
      expect(run("verify", "--store", ...flags)).toEqual([0, ""]);
      expect(readdirSync(folder)).toEqual(["saved.db"]);
      if (flags[0] === "--data")
        expect(readdirSync(flags[1]).sort()).toEqual([
          "brink.db",
          expect.stringMatching(/^brink\.db\.replaced-\d+$/),
          "brink.lock",
        ]);
    });
  });

  it.each([
    ["its first page", 0],
    ["all but its first page", 4096],
  ])("restores over a database that has lost %s", (_, from) => {
    const data = scratch();
    writeFileSync(join(data, "brink.db"), readFileSync(BACKUP).fill(7, from, from ? undefined : 4096));
    expect(run("restore", BACKUP, "--force", "--data", data)).toEqual([0, ""]);
    expect(run("verify", "--store", "--data", data)).toEqual([0, ""]);
  });
});

it.each([
  ["VMware Network Adapter VMnet8", "192.168.44.1", "00:50:56:c0:00:08"],
  ["VirtualBox Host-Only Network", "192.168.56.1", "0a:00:27:00:00:0c"],
  ["Ethernet 2", "192.168.56.10", "0a:00:27:00:00:0c"],
  ["vEthernet (WSL)", "172.22.0.1", "00:15:5d:01:02:03"],
  ["Local Area Connection* 10", "192.168.137.1", "3e:22:fb:01:02:03"],
  ["Ethernet", "169.254.8.9", "3c:22:fb:01:02:04"],
  ["Tailscale", "100.90.8.7", "00:00:00:00:00:00"],
  ["bridge100", "10.211.55.2", "3e:22:fb:01:02:64"],
  ["docker0", "172.17.0.1", "02:42:01:02:03:04"],
])("puts the school's network before the adapter %s", (name, address, mac) => {
  const adapter = (address, mac) => [{ family: "IPv4", internal: false, address, mac }];
  for (const real of ["Wi-Fi", "en0", "vEthernet (School)"]) {
    const adapters = () => ({ [name]: adapter(address, mac), [real]: adapter("10.4.0.23", "3c:22:fb:01:02:03") });
    expect(addressesOf("0.0.0.0", 80, adapters).others).toEqual(["http://10.4.0.23:80", `http://${address}:80`]);
  }
});

it.each([
  ["18.20.0", false],
  ["20.18.3", false],
  ["20.19.0", true],
  ["21.7.3", false],
  ["22.11.0", false],
  ["22.12.0", true],
  ["24.0.0", true],
])("knows whether Node.js %s can build it", (version, can) => {
  expect(canBuildOn(version)).toBe(can);
});
