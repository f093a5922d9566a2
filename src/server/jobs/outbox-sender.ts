import { claimOutgoing, delayOutgoing, dueReceivers, type Outgoing, removeOutgoing } from "../../store/outbox.ts";
import { Loop } from "../base/loop.ts";
import { problemOf } from "../base/problems.ts";
import type { Services } from "../services.ts";
import { type Answer, PATIENCE_MS } from "./post.ts";

const POLL_MS = 500;
/** If the server that took a message dies, another takes it after this. */
const LEASE_MS = 30_000;
const MAX_TRIES = 8;
/** Starting a message is work, and waiting for its answer is none, so the two are bounded apart. */
const STARTS_PER_POLL = 100;
/** More than can be started before the first of them times out, so receivers that hang never use it up. */
const RECEIVERS_AT_ONCE = 1.5 * STARTS_PER_POLL * (PATIENCE_MS / POLL_MS);

/** Tries a message once. Returns how long to wait before another try, or null for no more. */
export type Deliver = (outgoing: Outgoing) => Promise<number | null>;

/** How long to wait after a refusal that may pass: as long as the receiver asks, or longer each time. */
export function backOff({ status, retryAfter }: Answer, tries: number): number | null {
  if (status !== null && status < 500 && status !== 429) return null;
  return Math.ceil(1000 * Math.min(retryAfter > 0 ? retryAfter : 2 ** tries, 3600));
}

/** Sends stored messages. Each receiver gets its own in order, and none waits for another. */
export class OutboxSender {
  readonly #services: Services;
  readonly #deliver: Deliver;
  readonly #prefix: string;
  readonly #loop: Loop;
  readonly #sending = new Map<string, Promise<unknown>>();
  #stopped = false;

  /** It serves the receivers whose names start with `prefix`. */
  constructor(services: Services, deliver: Deliver, prefix = "") {
    this.#prefix = prefix;
    this.#services = services;
    this.#deliver = deliver;
    this.#loop = new Loop(() => this.#look(), services.log);
  }

  start(): void {
    this.#loop.start(POLL_MS, () => this.#services.agenda.mayHave("outgoing"));
  }

  /** Lets messages on their way finish, or they would be sent again. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#loop.stop();
    await Promise.all(this.#sending.values());
  }

  async #look(): Promise<void> {
    const { store, now, log } = this.#services;
    const room = Math.min(STARTS_PER_POLL, RECEIVERS_AT_ONCE - this.#sending.size);
    for (const receiver of await dueReceivers(store.db, this.#prefix, now(), room)) {
      if (this.#sending.has(receiver)) continue;
      const sent = this.#sendTo(receiver).catch((error: unknown) => problemOf(error, log));
      this.#sending.set(
        receiver,
        sent.finally(() => this.#sending.delete(receiver)),
      );
    }
  }

  async #sendTo(receiver: string): Promise<void> {
    const { store, now } = this.#services;
    while (!this.#stopped) {
      const outgoing = await claimOutgoing(store.db, receiver, now(), now() + LEASE_MS);
      if (!outgoing) return;
      const wait = await this.#deliver(outgoing);
      if (wait === null || outgoing.tries >= MAX_TRIES) await removeOutgoing(store.db, outgoing.id);
      else await delayOutgoing(store.db, outgoing.id, now() + wait);
    }
  }
}
