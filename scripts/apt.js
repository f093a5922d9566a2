import { existsSync, readFileSync } from "node:fs";
import { run } from "./project.js";

export function canUseApt() {
  const system = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  return process.getuid?.() === 0 && /^ID=debian$/m.test(system);
}

export function aptInstall(packages) {
  console.error(`Installing ${packages.join(" and ")} with apt…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" }, stdio: ["ignore", "ignore", 2] };
  run("apt-get", ["update", "-qq"], options);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], options);
}
