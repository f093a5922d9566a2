import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

const OWN_IMPORT = /^(?:import|export) (?!type )(?:[^;"]* from )?"(\.[^"]+)"/gm;

/** A hash of a module and of all Brink's code that it can run. */
export function fingerprintOf(module: string): string {
  const hash = createHash("sha256");
  const files = new Set([module]);
  for (const file of files) {
    const text = readFileSync(new URL(file), "utf8");
    hash.update(text);
    for (const [, path = ""] of text.matchAll(OWN_IMPORT)) files.add(new URL(path, file).href);
  }
  return hash.digest("hex").slice(0, 16);
}
