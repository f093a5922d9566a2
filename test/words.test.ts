import { readdirSync, readFileSync } from "node:fs";

import ts from "typescript";
import { describe, expect, it } from "vitest";
import { allMessages, catalogueFile, catalogueOf, sourceFiles, wordingOf } from "../scripts/catalogue.ts";
import { ENGLISH } from "../src/words/en/all.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "../src/words/languages.ts";
import { faultsOf, placeholdersOf } from "./support/wording.ts";

const read = (file) => [file, readFileSync(file, "utf8")];
const pages = sourceFiles()
  .filter((file) => /[\\/]web[\\/]/.test(file))
  .map(read);
const offenders = (pattern, files = pages) =>
  files.flatMap(([file, code]) => [...code.matchAll(pattern)].map(([found]) => `${file}: ${found}`));

describe.each(LANGUAGE_NAMES)("the catalogue %s", (name) => {
  const [wording, english] = [wordingOf(name), allMessages()];

  it("lists the source's messages. If not, `npm run words` writes it", () => {
    expect(readFileSync(catalogueFile(name), "utf8").replaceAll("\r", "")).toBe(catalogueOf(name));
  });

  it("words every message, with its values, tags and cases", () => {
    const faults = [...english].flatMap(([id, source]) =>
      faultsOf(source, wording.get(id), LANGUAGES[name].locale).map((fault) => `${fault}: ${source}`),
    );
    expect(faults).toEqual([]);
  });
});

it.each([
  ["Hello", "", "missing"],
  ["{name} wins", "{nom} gagne", "values"],
  ["the die of {name}", "le dé d'{name} et l'autre", "values"],
  ["{name} wins", "{name gagne", "syntax"],
  ["Yes; no", "Oui}; non", "braces"],
  ["<b>Now</b>", "<b>Vite<b>", "tags"],
  ["{a, select, on {On} other {Off}}", "{a, select, oui {Oui} other {Non}}", "cases"],
  ["{n, plural, one {# die} other {# dice}}", "{n, plural, other {# dés}}", "plural"],
  ["{n, number, tenths}", "{n, number, dixièmes}", "formats"],
])("finds the fault in %j as %j", (source, translation, fault) => {
  expect(faultsOf(source, translation, "fr")).toEqual([fault]);
});

it("has each page's sentences written out, where the build can find them", () => {
  expect(offenders(/(?<![\w.]|function )(?:msg|t|rich)\(\s*[^\s"'].*/g)).toEqual([]);
  expect(offenders(/(?<![\w.])(?:msg|t|rich)\(\s*"(?:[^"\\]|\\.)*"\s*[^\s,)].*/g)).toEqual([]);
});

it("gives each sentence the values that it names", () => {
  const missing = [];
  let checked = 0;
  function visit(node) {
    ts.forEachChild(node, visit);
    if (!ts.isCallExpression(node) || !/^(msg|t|rich|message)$/.test(node.expression.text)) return;
    const [text, values] = node.arguments;
    if (!text || !ts.isStringLiteral(text) || (values && !values.properties?.every(({ name }) => name))) return;
    const given = values?.properties.map(({ name }) => name.text) ?? [];
    const named = placeholdersOf(ENGLISH[text.text] ?? text.text).map(([name]) => name);
    missing.push(...named.filter((name) => !given.includes(name)).map((name) => `${name} in ${text.text}`));
    checked += named.length;
  }
  for (const [file, code] of sourceFiles().map(read)) visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest));
  expect(missing).toEqual([]);
  expect(checked).toBeGreaterThan(400);
});

it("makes no address that starts at the root, and lays nothing out by left and right", () => {
  expect(offenders(/(?:href=\{?|src=\{?|\b(?:go|rewrite|fetch)\()["`]\/.*|location\.origin \+.*/g)).toEqual([]);
  const styles = readdirSync("src/web", { recursive: true })
    .filter((name) => name.endsWith(".css"))
    .map((name) => read(`src/web/${name}`));
  expect(offenders(/(?:margin|padding|border)-(?:left|right).*|float: .*/g, styles)).toEqual([]);
});
