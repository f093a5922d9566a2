import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";

const built = (ending) =>
  readdirSync("dist/web/assets")
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`dist/web/assets/${name}`, "utf8"))
    .join("\n");

it("has no script that Safari 15.4 cannot read", () => {
  expect(built(".js")).toContain("Roll Die");
  // Lookbehind, a class's static block, and a pattern with the v flag, which the build turns into a call.
  expect(built(".js").match(/(\(\?<[=!]|\bstatic\{|RegExp\(.{1,200}?,.[gimsy]*v[gimsy]*.\)).{0,40}/g)).toBeNull();
  expect(built(".js").match(/\bURL\.parse\b.{0,40}/g)).toBeNull();
});

it("keeps the detector of encodings out of the precache and the one file", () => {
  for (const folder of ["dist/web", "dist/site"]) {
    const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith(".js"));
    const detectors = scripts.filter((name) => readFileSync(`${folder}/assets/${name}`, "utf8").includes("jschardet"));
    expect(detectors).toHaveLength(1);
    expect(readFileSync(`${folder}/sw.js`, "utf8")).not.toContain(detectors[0]);
  }
  expect(readFileSync("dist/file/brink.html", "utf8")).not.toContain("jschardet");
});

it("has no style that Safari 15.4 lacks, but for mixed colours in shadows", () => {
  const styles = built(".css").replace(/box-shadow:[^;}]*/g, "");
  expect(styles).toContain(".seat");
  expect(styles.match(/.{0,40}(subgrid|color-mix\(|light-dark\(|@container|\d(r?lh|cq\w+)\b|&)/g)).toBeNull();
});

// Other tests run a bundle, which takes imports that Node would refuse.
it("has a command, a server and stores that Node itself can load", () => {
  const files = ["cli", "server", "store"]
    .flatMap((folder) => readdirSync(`dist/${folder}`, { recursive: true }).map((name) => join("dist", folder, name)))
    .filter((path) => path.endsWith(".js") && !/(main|worker)\.js$/.test(path));
  expect(files).toContain(join("dist/cli/members.js"));
  const input = files.map((path) => `import "${pathToFileURL(path)}";`).join("\n");
  const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });
  expect(status, stderr).toBe(0);
});
