// Which source files each page needs, read from the app's table of pages.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const SOURCE = join(import.meta.dirname, "../src");
export const PAGE_TABLE = join(SOURCE, "web/app/pages.ts");

const ENTRY = /^ {2}(\w+): [^;]*?import\("([^"]+)"\)/gm;
const STATIC_IMPORT = /^(?:import|export) (?!type )(?:[^;]*? from )?"(\.[^"]+\.tsx?)";/gm;

/** A page may have two: one for a server, and one that stands in where there is none. */
export function filesOfPage(page: string): string[] {
  const entries = [...readFileSync(PAGE_TABLE, "utf8").matchAll(ENTRY)].filter(([, name]) => name === page);
  return entries.map(([, , path = ""]) => join(dirname(PAGE_TABLE), path));
}

/** These files, and all that load with them. */
export function withImports(roots: readonly string[]): string[] {
  const files = new Set(roots);
  for (const file of files)
    for (const [, path = ""] of readFileSync(file, "utf8").matchAll(STATIC_IMPORT))
      files.add(join(dirname(file), path));
  return [...files];
}
