import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../support/folders.ts";
import { brink } from "../support/process.ts";

it("writes a site with none of the server's pages, and writes over an earlier one", () => {
  const folder = join(scratch(), "new", "site");
  expect(brink(["site", folder]).status).toBe(0);
  const scripts = readdirSync(join(folder, "assets")).map((name) => join("assets", name));
  for (const name of ["brink.html", ...scripts])
    expect(readFileSync(join(folder, name), "utf8"), name).not.toMatch(/WebSocket|\/api\b/);

  for (const name of ["sw.js", "CNAME"]) writeFileSync(join(folder, name), "earlier");
  expect(brink(["site", folder]).status).toBe(0);
  expect(readFileSync(join(folder, "sw.js"), "utf8")).toContain("index.html");
  expect(readFileSync(join(folder, "CNAME"), "utf8")).toBe("earlier");
});

it("replaces another site's page only when forced", () => {
  const folder = scratch();
  const page = join(folder, "index.html");
  writeFileSync(page, "Our school");
  expect(brink(["site", folder])).toMatchObject({ status: 1, stderr: expect.stringContaining(`${page} exists.`) });
  expect([readFileSync(page, "utf8"), existsSync(join(folder, "assets"))]).toEqual(["Our school", false]);
  expect(brink(["site", page]).stderr).toBe(`Cannot write to ${page}: part of that path is a file.\n`);
  expect(brink(["site", folder, "--force"]).status).toBe(0);
  expect(readFileSync(page, "utf8")).toContain("<title>Brink</title>");
});
