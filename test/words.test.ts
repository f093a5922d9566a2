import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { catalogueFile, englishCatalogue, sourceFiles } from "../scripts/catalogue.ts";

const read = (file) => [file, readFileSync(file, "utf8")];
const pages = sourceFiles()
  .filter((file) => /[\\/]web[\\/]/.test(file))
  .map(read);
const offenders = (pattern, files = pages) =>
  files.flatMap(([file, code]) => [...code.matchAll(pattern)].map(([found]) => `${file}: ${found}`));

it("has every message in the English catalogue. If not, `npm run words` writes it", () => {
  expect(readFileSync(catalogueFile("en"), "utf8").replaceAll("\r", "")).toBe(englishCatalogue());
});

it("has each page's sentences written out, where the build can find them", () => {
  expect(offenders(/(?<![\w.]|function )(?:msg|t|rich)\(\s*[^\s"'].*/g)).toEqual([]);
  expect(offenders(/(?<![\w.])(?:msg|t|rich)\(\s*"(?:[^"\\]|\\.)*"\s*[^\s,)].*/g)).toEqual([]);
});

it("makes no address that starts at the root, and lays nothing out by left and right", () => {
  expect(offenders(/(?:href=\{?|src=\{?|\b(?:go|rewrite|fetch)\()["`]\/.*|location\.origin \+.*/g)).toEqual([]);
  const styles = readdirSync("src/web", { recursive: true })
    .filter((name) => name.endsWith(".css"))
    .map((name) => read(`src/web/${name}`));
  expect(offenders(/(?:margin|padding|border)-(?:left|right).*|float: .*/g, styles)).toEqual([]);
});
