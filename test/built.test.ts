import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const built = (ending) =>
  readdirSync("dist/web/assets")
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`dist/web/assets/${name}`, "utf8"))
    .join("\n");

it("has no script that Safari 15.4 cannot read", () => {
  expect(built(".js")).toContain("Roll Die");
  // Lookbehind, a class's static block, and a pattern with the v flag, which the build turns into a call.
  expect(built(".js").match(/.{0,40}(\(\?<[=!]|\bstatic\{|RegExp\(.{1,200}?,.[gimsy]*v[gimsy]*.\))/g)).toBeNull();
});

it("has no style that Safari 15.4 lacks, but for mixed colours in shadows", () => {
  const styles = built(".css").replace(/box-shadow:[^;}]*/g, "");
  expect(styles).toContain(".seat");
  expect(styles.match(/.{0,40}(subgrid|color-mix\(|light-dark\(|@container|\d(r?lh|cq\w+)\b|&)/g)).toBeNull();
});
