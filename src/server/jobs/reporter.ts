import { REPORT_MS, saveReport, withdrawReport } from "../../store/status.ts";
import { Loop } from "../base/loop.ts";
import { problemOf } from "../base/problems.ts";
import type { Services } from "../services.ts";

const LOOK_EVERY_MS = 1000;

/** Stores what this server knows of itself, for `brink status` and for the desk on other servers. */
export class Reporter {
  readonly #services: Services;
  readonly #loop: Loop;
  #last = { at: 0, text: "" };

  constructor(services: Services) {
    this.#services = services;
    this.#loop = new Loop(() => this.#report(), services.log);
  }

  async start(): Promise<void> {
    await this.#loop.run();
    this.#loop.start(LOOK_EVERY_MS);
  }

  async stop(): Promise<void> {
    const { store, health, log } = this.#services;
    await this.#loop.stop();
    await withdrawReport(store.db, health.id).catch((error: unknown) => problemOf(error, log));
  }

  async #report(): Promise<void> {
    const { store, health, now } = this.#services;
    const { report } = health;
    const latest = { at: now(), text: JSON.stringify(report) };
    if (latest.text === this.#last.text && Math.abs(latest.at - this.#last.at) < REPORT_MS) return;
    await saveReport(store.apart, health.id, report, latest.at);
    this.#last = latest;
  }
}
