import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, it } from "vitest";
import { sourceFiles } from "../../scripts/catalogue.ts";
import { SOURCE } from "../../scripts/page-files.ts";
import { ENGLISH } from "./en/all.ts";

const code = sourceFiles()
  .filter((file) => !file.startsWith(join(SOURCE, "words")))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

/** The ways to name a message. A code that is given no words is its own message's id. */
const NAMING = [
  /(?<![\w.])message\(\s*"([^"]+)"/g,
  /(?<![\w.])refuse\(\s*"(dice\.[^"]+)"/g,
  /(?<![\w.])fail\(\s*"([^"]+)",?\s*\)/g,
  /new Problem\(\s*\d+,\s*"([^"]+)",?\s*\)/g,
];
const used = new Set(NAMING.flatMap((pattern) => [...code.matchAll(pattern)].map(([, id]) => id)));

it("has English for every message that the code names", () => {
  expect([...used].filter((id) => !Object.hasOwn(ENGLISH, id))).toEqual([]);
});

it("has no English that the code never names", () => {
  expect(Object.keys(ENGLISH).filter((id) => !used.has(id))).toEqual([]);
});

it("words each id once, in a file that is listed", async () => {
  const names = readdirSync(join(SOURCE, "words/en")).filter((name) => name !== "all.ts");
  const files = await Promise.all(names.map((name) => import(join(SOURCE, "words/en", name))));
  const ids = files.flatMap(Object.values).flatMap(Object.keys);
  expect(ids.sort()).toEqual(Object.keys(ENGLISH).sort());
});

it("compiles every message", () => {
  for (const [id, english] of Object.entries(ENGLISH)) expect(() => compileMessageOrThrow(english), id).not.toThrow();
});
