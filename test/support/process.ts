import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Client, eventually } from "./client.ts";

export const AS_SHIPPED = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** `npm test` names a bundle of the same files, which starts in half the time. */
export const BRINK = process.env.BUNDLED_COMMAND ?? AS_SHIPPED;

// A developer's own settings must not point a test at a real database or webhook. Extra certificates only
// slow each start.
export const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(BRINK_|DATABASE_URL$|PORT$|FORCE_COLOR$|NODE_EXTRA_CA_CERTS$)/.test(name),
    ),
  ),
  // A test that wants them passes --backups.
  BRINK_BACKUPS: "off",
};

/** Runs the built command to its end. */
export function brink(args, { bin = BRINK, ...options } = {}) {
  return spawnSync(process.execPath, [bin, ...args], { encoding: "utf8", env: ENV, timeout: 50_000, ...options });
}

/** The built server, as its own process. */
export class ServerProcess extends Client {
  constructor(args, bin = BRINK) {
    super("");
    this.args = args;
    this.bin = bin;
  }

  /** A second start takes the same port. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const child = spawn(process.execPath, [this.bin, "serve", "--port", port, ...this.args], { env: ENV });
    Object.assign(this, { child, stdout: "", stderr: "", exited: once(child, "exit") });
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
      });
    }
    this.url = await eventually(() => {
      if (child.exitCode !== null) throw new Error(`The server ended: ${this.stderr}`);
      return /ready at (\S+)/.exec(this.stdout)?.[1];
    }, "the server");
    return this;
  }

  async stop(signal = "SIGKILL") {
    this.child.kill(signal);
    return (await this.exited)[0];
  }
}
