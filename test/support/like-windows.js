// Loaded into a command with --import on Linux: as on Windows, a file that is open cannot be renamed or deleted.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { resolve } from "node:path";

function openFiles() {
  const links = fs.readdirSync("/proc/self/fd").map((descriptor) => `/proc/self/fd/${descriptor}`);
  return links.filter((link) => fs.lstatSync(link, { throwIfNoEntry: false })).map((link) => fs.readlinkSync(link));
}

for (const syscall of ["rename", "rm"]) {
  const real = fs[`${syscall}Sync`];
  fs[`${syscall}Sync`] = (...args) => {
    const paths = args.filter((each) => typeof each === "string").map((path) => resolve(path));
    const held = openFiles().find((file) => paths.some((path) => `${file}/`.startsWith(`${path}/`)));
    if (held) throw Object.assign(new Error(`EBUSY: ${held}`), { code: "EBUSY", syscall });
    return real(...args);
  };
}
syncBuiltinESMExports();
