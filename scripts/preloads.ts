// Lists the files of each page and language. The server names them in the page, so that they all load at once.
import { normalizePath, type Plugin, type Rolldown } from "vite";
import { PAGES } from "../src/api/pages.ts";
import { LANGUAGE_NAMES } from "../src/words/languages.ts";
import { CATALOGUE_PARTS } from "../src/words/parts.ts";
import { filesOfPage, PAGE_TABLE } from "./page-files.ts";

/** The scripts that hold these source files, and those that they import, but for the app's own. */
function scriptsOf(bundle: Rolldown.OutputBundle, sources: readonly string[]): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const needed = new Set(chunks.filter(({ moduleIds }) => sources.some((id) => moduleIds.includes(normalizePath(id)))));
  for (const { imports } of needed) for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed].filter(({ isEntry }) => !isEntry).map(({ fileName }) => fileName);
}

function byName<Value>(names: readonly string[], make: (name: string) => Value): Record<string, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)]));
}

export const listPreloads: Plugin = {
  name: "list-preloads",
  // After Vite has dropped the scripts that held only styles.
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const built = (start: string): string[] =>
        Object.keys(bundle).filter((file) => file.startsWith(`assets/${start}-`));
      const preloads = {
        scripts: byName(Object.keys(PAGES), (page) => scriptsOf(bundle, [PAGE_TABLE, ...filesOfPage(page)])),
        words: byName(LANGUAGE_NAMES, (name) => byName(CATALOGUE_PARTS, (part) => built(`words-${part}-${name}`)[0])),
        fonts: byName(LANGUAGE_NAMES, (name) => ["nunito", ...(name === "ar" ? ["baloo"] : [])].flatMap(built)),
      };
      this.emitFile({ type: "asset", fileName: "preloads.json", source: JSON.stringify(preloads) });
    },
  },
};
