import { spawnSync } from "node:child_process";
import { onTestFinished } from "vitest";
import { scratch } from "./folders.ts";

const mount = (megabytes, folder) => ["-t", "tmpfs", "-o", `size=${megabytes}m`, "small", folder];

/** A folder on a real file system of this size, which lasts as long as the test. */
export async function smallDisk(megabytes) {
  const folder = scratch();
  const { status, stderr } = spawnSync("mount", mount(megabytes, folder), { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  onTestFinished(() => void spawnSync("umount", ["--lazy", folder]));
  return folder;
}

/** It takes root on Linux. The trial is made in a mount namespace of its own, which ends with it. */
smallDisk.isPossible = spawnSync("unshare", ["--mount", "mount", ...mount(1, "/tmp")]).status === 0;
