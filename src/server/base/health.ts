import type { Failure, Status, Storage } from "../../api/status.ts";
import { storageOf } from "../../store/disk.ts";
import { newId } from "../../store/ids.ts";
import { type Report, readStatus } from "../../store/status.ts";
import type { Store } from "../../store/store.ts";

const MAX_REASON_LENGTH = 300;
const MEASURE_EVERY_MS = 1000;

type Probe = () => Failure | undefined;

export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).slice(0, MAX_REASON_LENGTH) || "no reason was given";
}

/** What is failing in this server. Each job says so of itself. */
export class Health {
  readonly id = newId();
  /** When the timekeeper last finished a round. */
  tickedAt = 0;
  readonly #store: Store;
  readonly #settings: Omit<Report, "failing">;
  readonly #now: () => number;
  readonly #probes: Probe[] = [];
  #measured: { at: number; storage: Promise<Storage> } | undefined;

  constructor(store: Store, settings: Omit<Report, "failing">, now: () => number) {
    this.#store = store;
    this.#settings = settings;
    this.#now = now;
    this.watch(() => {
      const { reason } = store.failures;
      return reason === undefined ? undefined : { what: "writes", reason: `Writes are failing: ${reason}` };
    });
    this.watch(() => (store.warning === undefined ? undefined : { what: "store", reason: store.warning }));
  }

  watch(probe: Probe): void {
    this.#probes.push(probe);
  }

  get report(): Report {
    return { ...this.#settings, failing: this.#probes.flatMap((probe) => probe() ?? []) };
  }

  /** Whether games can be played here. Nothing else should take a server out of service. */
  get isReady(): boolean {
    return !this.report.failing.some(({ what }) => what === "writes" || what === "timekeeper");
  }

  status(): Promise<Status> {
    return readStatus(this.#store, this.#now(), { id: this.id, report: this.report });
  }

  async isNearlyFull(): Promise<boolean> {
    const { maxStorage } = this.#settings;
    if (this.#store.isShared && maxStorage === undefined) return false;
    if (!this.#measured || Math.abs(this.#now() - this.#measured.at) >= MEASURE_EVERY_MS)
      this.#measured = { at: this.#now(), storage: this.#store.size().then((size) => storageOf(size, maxStorage)) };
    // If it cannot be measured, the write itself finds out.
    return this.#measured.storage.then(
      ({ nearlyFull }) => nearlyFull,
      () => false,
    );
  }
}
