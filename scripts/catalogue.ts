// Collects every message from the source, and builds each language's catalogue for the browser.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import PO from "pofile";
import type { Plugin } from "vite";
import { CHILDRENS_PAGES } from "../src/api/page-words.ts";
import { ENGLISH } from "../src/words/en/all.ts";
import { CLASSES } from "../src/words/en/classes.ts";
import { GAMES } from "../src/words/en/games.ts";
import { PEOPLE } from "../src/words/en/people.ts";
import { PROBLEMS } from "../src/words/en/problems.ts";
import { TARGET_100 } from "../src/words/en/target-100.ts";
import { LANGUAGE_NAMES, type LanguageName } from "../src/words/languages.ts";
import { CATALOGUE_PARTS, type CataloguePart } from "../src/words/parts.ts";
import { filesOfPage, PAGE_TABLE, SOURCE, withImports } from "./page-files.ts";

/** A call of msg, t or rich, up to the end of its first argument. */
const CALL = /(?<![\w.])((?:msg|t|rich)\(\s*)("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')/g;
/** A browser's first use of Intl takes a slow device a tenth of a second. A page runs this while the app is on its way. */
const WAKE_INTL = "new Intl.NumberFormat().format(0);";
const BY_ID = new Map<string, string>(Object.entries(ENGLISH));

function textOf(literal: string): string {
  const inner = literal.slice(1, -1);
  return JSON.parse(`"${literal.startsWith("'") ? inner.replaceAll("\\'", "'").replaceAll('"', '\\"') : inner}"`);
}

function idOf(english: string): string {
  return createHash("sha256").update(english).digest("base64url").slice(0, 5);
}

export function sourceFiles(): string[] {
  const names = readdirSync(SOURCE, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .sort()
    .map((name) => join(SOURCE, name));
}

/** English by id: what pages say themselves, and those of the rules' and the server's messages that the files name. */
function messagesIn(files: readonly string[]): Map<string, string> {
  const messages = new Map<string, string>();
  for (const code of files.map((file) => readFileSync(file, "utf8"))) {
    for (const [, , literal = ""] of code.matchAll(CALL)) {
      const english = textOf(literal);
      if ((messages.get(idOf(english)) ?? english) !== english) throw new Error(`Two messages share an id: ${english}`);
      messages.set(idOf(english), english);
    }
    for (const quoted of code.split('"')) {
      const english = BY_ID.get(quoted);
      if (english !== undefined) messages.set(quoted, english);
    }
  }
  return messages;
}

export function allMessages(): Map<string, string> {
  return new Map([...Object.entries(ENGLISH), ...messagesIn(sourceFiles())]);
}

/** The ids in each part but the last, which has all others. The server may refuse a child for any of a few reasons. */
function idsByPart(): [CataloguePart, Set<string>][] {
  const saidBy = (roots: readonly string[]): string[] => [...messagesIn(withImports(roots)).keys()];
  const refusals = Object.keys({ ...PROBLEMS, ...CLASSES, ...PEOPLE, ...GAMES, ...TARGET_100 });
  return [
    ["first", new Set(saidBy([join(SOURCE, "web/main.tsx")]))],
    ["children", new Set([...saidBy([PAGE_TABLE, ...CHILDRENS_PAGES.flatMap(filesOfPage)]), ...refusals])],
  ];
}

export function catalogueFile(name: string): string {
  return join(SOURCE, `words/${name}.po`);
}

/** A translation by id. English comes straight from the source, so that a new sentence shows at once. */
export function wordingOf(name: LanguageName): Map<string, string> {
  if (name === "en") return allMessages();
  const { items } = PO.parse(readFileSync(catalogueFile(name), "utf8"));
  return new Map(items.map(({ msgctxt, msgid, msgstr }) => [msgctxt ?? idOf(msgid), msgstr[0] ?? ""]));
}

/**
 * Every message of the source, with the files that say it and the wording that the language has for it. One from the
 * rules or the server has its id as its context, and loses its translation when its English changes.
 */
export function catalogueOf(name: LanguageName): string {
  const old = existsSync(catalogueFile(name)) ? PO.parse(readFileSync(catalogueFile(name), "utf8")).items : [];
  const known = new Map(old.map(({ msgctxt, msgid, msgstr }) => [`${msgctxt} ${msgid}`, msgstr]));
  const saidIn = sourceFiles()
    .filter((file) => file.startsWith(join(SOURCE, "web")))
    .map((file) => ({ file: relative(SOURCE, file).replaceAll("\\", "/"), messages: messagesIn([file]) }));
  const catalogue = new PO();
  catalogue.headers = { Language: name, "Content-Type": "text/plain; charset=utf-8" };
  catalogue.items = [...allMessages()].map(([id, msgid]) => {
    const msgctxt = Object.hasOwn(ENGLISH, id) ? id : null;
    const references = msgctxt ? [] : saidIn.filter(({ messages }) => messages.has(id)).map(({ file }) => file);
    const msgstr = name === "en" ? [msgid] : (known.get(`${msgctxt} ${msgid}`) ?? [""]);
    return Object.assign(new PO.Item(), { msgctxt, msgid, msgstr, references });
  });
  return catalogue.toString();
}

/** A sentence that has no translation yet is in English, so that work can go on. The tests refuse it. */
function partOf(name: LanguageName, part: string, isSaid = (_id: string): boolean => true): string {
  const [wording, parts] = [wordingOf(name), idsByPart()];
  const compiled = [...allMessages()]
    .filter(([id]) => (parts.find(([, ids]) => ids.has(id))?.[0] ?? "rest") === part && isSaid(id))
    .map(([id, english]) => [id, compileMessageOrThrow(wording.get(id) || english)]);
  return JSON.stringify(Object.fromEntries(compiled));
}

/** One script is filled in last, so that it leaves out the sentences of the pages that it has dropped. */
export function catalogues(inOneScript: boolean): Plugin {
  return {
    name: "catalogues",
    enforce: "pre",
    resolveId: (id) => (id.startsWith("virtual:catalogues") ? `\0${id}` : undefined),
    load(id) {
      const [prefix, file] = id.split("/");
      if (prefix !== "\0virtual:catalogues") return undefined;
      const [, part, name] = /^words-(\w+)-(.+)$/.exec(file ?? "") ?? [];
      if (part)
        return `${part === "first" ? WAKE_INTL : ""}export const messages = ${inOneScript ? `CATALOGUE("${name}", "${part}")` : partOf(name as LanguageName, part)};`;
      const loaders = (each: string): string[] =>
        CATALOGUE_PARTS.map((one) => `${one}: () => import("virtual:catalogues/words-${one}-${each}")`);
      return `export const CATALOGUES = {${LANGUAGE_NAMES.map((each) => `"${each}": {${loaders(each)}}`)}};`;
    },
    transform: (code, id) =>
      /\/src\/web\/.*\.tsx?$/.test(id)
        ? code.replace(CALL, (_, call, literal) => `${call}"${idOf(textOf(literal))}"`)
        : undefined,
    renderChunk: (code) =>
      code.replace(/CATALOGUE\("([\w-]+)", "(\w+)"\)/g, (_, name, part) =>
        partOf(name, part, (id) => code.includes(id)),
      ),
    // A changed sentence has a new id, which the catalogues must then hold.
    handleHotUpdate({ file, server }) {
      if (!/\.tsx?$/.test(file)) return;
      server.moduleGraph.invalidateAll();
      server.ws.send({ type: "full-reload" });
    },
  };
}
