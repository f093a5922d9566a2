import { claimLetter, delayLetter, type Letter, removeLetter } from "../../store/outbox.ts";
import { readSetting } from "../../store/settings.ts";
import { Loop } from "../base/loop.ts";
import type { Services } from "../services.ts";
import { discordMessage, type News } from "./webhook.ts";

const POLL_MS = 500;
const PATIENCE_MS = 10_000;
/** If the server that took a letter dies, another takes it after this. */
const LEASE_MS = 30_000;
const MAX_TRIES = 8;
const MAX_AGE_MS = 86_400_000;

/** Sends stored letters to the webhook, in order. */
export class Courier {
  readonly #services: Services;
  readonly #url: string;
  readonly #loop: Loop;
  #stopped = false;

  constructor(services: Services, url: string) {
    this.#services = services;
    this.#url = url;
    this.#loop = new Loop(() => this.#deliver(), services.log);
  }

  start(): void {
    this.#loop.start(POLL_MS);
  }

  /** Lets a letter on its way finish, or it would be sent again. */
  stop(): Promise<void> {
    this.#stopped = true;
    return this.#loop.stop();
  }

  async #deliver(): Promise<void> {
    const { store, now } = this.#services;
    while (!this.#stopped) {
      const letter = await claimLetter(store.db, now(), now() + LEASE_MS);
      if (!letter) return;
      const wait = await this.#send(letter);
      if (wait === null || letter.tries >= MAX_TRIES) await removeLetter(store.db, letter.id);
      else await delayLetter(store.db, letter.id, now() + wait);
    }
  }

  /** How long to wait before another try, or null for no more. */
  async #send({ message, tries }: Letter): Promise<number | null> {
    const { store, publicUrl, now, log } = this.#services;
    const news = JSON.parse(message) as News;
    if (now() - news.at > MAX_AGE_MS) return null;
    const origin = publicUrl ?? (await readSetting(store.db, "address")) ?? "";
    const response = await fetch(this.#url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(await discordMessage(store.db, news, origin)),
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => null);
    await response?.body?.cancel().catch(() => {});
    if (response?.ok) return null;
    // The URL is a secret, so neither it nor an error that might hold it is logged.
    log.warn({ status: response?.status ?? "unreachable", tries }, "the webhook did not take a message");
    if (response && response.status < 500 && response.status !== 429) return null;
    const asked = Number(response?.headers.get("retry-after"));
    return Math.ceil(1000 * Math.min(asked > 0 ? asked : 2 ** tries, 3600));
  }
}
