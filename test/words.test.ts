import { readdirSync, readFileSync } from "node:fs";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import ts from "typescript";
import { expect, it } from "vitest";
import { catalogueFile, englishCatalogue, sourceFiles } from "../scripts/catalogue.ts";
import { ENGLISH } from "../src/words/en/all.ts";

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

/** The values that a compiled message names, in any of its branches. */
function valuesNamed(tokens) {
  return tokens.filter(Array.isArray).flatMap(([name, , branches]) => {
    const inner = typeof branches === "object" ? Object.values(branches).filter(Array.isArray) : [];
    return [name, ...inner.flatMap(valuesNamed)];
  });
}

it("gives each sentence the values that it names", () => {
  const missing = [];
  let checked = 0;
  function visit(node) {
    ts.forEachChild(node, visit);
    if (!ts.isCallExpression(node) || !/^(msg|t|rich|message)$/.test(node.expression.text)) return;
    const [text, values] = node.arguments;
    if (!text || !ts.isStringLiteral(text) || (values && !values.properties?.every(({ name }) => name))) return;
    const given = values?.properties.map(({ name }) => name.text) ?? [];
    const named = valuesNamed(compileMessageOrThrow(ENGLISH[text.text] ?? text.text));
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
