// What the npm scripts share. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const PATH_FOLDERS = (process.env.PATH ?? "").split(delimiter);

const BUILD_INPUTS = [
  "package-lock.json",
  "vite.config.ts",
  "scripts/catalogue.ts",
  "scripts/chunks.ts",
  "scripts/editions.ts",
  "scripts/page-files.ts",
  "scripts/preloads.ts",
  "tsconfig.json",
  "tsconfig.node.json",
];

/** Runs a program, and ends this one with its status if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (error) console.error(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a package's script with this Node, which needs no shell on any system. */
export function runTool(script, args, options) {
  run(process.execPath, [join(ROOT, "node_modules", script), ...args], options);
}

/** On Windows npm is a batch file, which only a shell can run. Every system takes the same way, so it is tested. */
export function runNpm(args, options) {
  run(`npm ${args.map((arg) => `"${arg}"`).join(" ")}`, [], { ...options, shell: true });
}

function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) {
    const path = join(ROOT, file);
    if (existsSync(path) && statSync(path).isFile()) hash.update(file).update(readFileSync(path));
  }
  return hash.digest("hex");
}

function isCurrent(stamp, value) {
  return existsSync(join(ROOT, stamp)) && readFileSync(join(ROOT, stamp), "utf8") === value;
}

const INSTALL_STAMP = "node_modules/.brink-installed";

export function noteInstalled() {
  writeFileSync(join(ROOT, INSTALL_STAMP), fingerprint(["package-lock.json"]));
}

export function npmInstall(cwd) {
  console.error("Installing packages…");
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  runNpm(args, { cwd, stdio: ["ignore", 2, 2] });
}

/** The build tools need `require` of ES modules, which came in 22.12 and was then added to 20.19. */
export function canBuildOn(node) {
  const [major, minor] = node.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

export function ensureInstalled() {
  if (!canBuildOn(process.versions.node)) {
    console.error(`Brink needs Node.js 22.12 or later, or 20.19. This is ${process.versions.node}.`);
    process.exit(1);
  }
  if (isCurrent(INSTALL_STAMP, fingerprint(["package-lock.json"]))) return;
  npmInstall(ROOT);
  noteInstalled();
}

export function ensureBuilt({ force = false } = {}) {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).filter((file) => !file.endsWith(".test.ts"));
  const wanted = fingerprint([...BUILD_INPUTS, ...sources.sort().map((file) => join("src", file))]);
  if (!force && isCurrent("dist/.built", wanted)) return;
  console.error("Building…");
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  const quietly = { stdio: ["ignore", 2, 2] };
  runTool("typescript/bin/tsc", ["-p", "tsconfig.node.json", "--noCheck"], quietly);
  for (const file of sources.filter((name) => name.endsWith(".po")))
    copyFileSync(join(ROOT, "src", file), join(ROOT, "dist", file));
  for (const mode of ["production", "site", "file"])
    runTool("vite/bin/vite.js", ["build", "--mode", mode, "--logLevel", "warn"], quietly);
  chmodSync(join(ROOT, "dist/cli/main.js"), 0o755);
  writeFileSync(join(ROOT, "dist/.built"), wanted);
}
