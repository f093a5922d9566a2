import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Exit, fileFailure } from "./exit.ts";

/** The same folder from src/ and from dist/. */
const BUILT = fileURLToPath(new URL("../../dist", import.meta.url));

/** These name the other files, so they go last, and a folder that is being served always works. */
const LAST = ["index.html", "sw.js"];

interface Copy {
  readonly from: string;
  readonly to: string;
}

function copiesTo(folder: string): Copy[] {
  const built = join(BUILT, "site");
  const first = readdirSync(built, { recursive: true, encoding: "utf8" }).filter(
    (name) => name !== "assets" && !LAST.includes(name),
  );
  return [
    { from: join(BUILT, "file/brink.html"), to: join(folder, "brink.html") },
    ...[...first, ...LAST].map((name) => ({ from: join(built, name), to: join(folder, name) })),
  ];
}

function replacesSomething({ from, to }: Copy): boolean {
  return existsSync(to) && !readFileSync(to).equals(readFileSync(from));
}

function holdsBrink(folder: string): boolean {
  const page = join(folder, "index.html");
  return existsSync(page) && readFileSync(page, "utf8").includes('<meta name="generator" content="Brink">');
}

/** Writes the edition that needs no server. It deletes nothing, and replaces only the files of an earlier Brink. */
export function site(folder: string, { force }: { readonly force?: boolean }): void {
  try {
    const files = copiesTo(folder);
    const foreign = force || holdsBrink(folder) ? undefined : files.find(replacesSomething);
    if (foreign) throw new Exit(1, `${foreign.to} exists. Choose another folder, or add --force to replace it.`);
    mkdirSync(join(folder, "assets"), { recursive: true });
    for (const { from, to } of files) copyFileSync(from, to);
  } catch (error) {
    throw fileFailure(error, 1, `Cannot write to ${folder}`);
  }
  console.log(`Wrote ${folder}. Put the folder on any web host, or hand out ${join(folder, "brink.html")} by itself.`);
}
