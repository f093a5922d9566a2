import { sql } from "kysely";
import pg from "pg";
import { StoreUnavailable } from "./errors.ts";
import { newId } from "./ids.ts";
import type { Db } from "./schema.ts";
import type { Notice, Notify, Relay } from "./store.ts";

const CHANNEL = "brink";

/** A notice is under 200 bytes, and a payload stops at 8,000. */
const NOTICES_PER_PAYLOAD = 35;
const RETRY_MS = 250;
const PROBE_MS = 5000;

/** Notices between servers, by LISTEN and NOTIFY. They are sent in the transaction, so only a commit delivers them. */
export class PostgresRelay implements Relay {
  readonly #config: pg.ClientConfig;
  readonly #self = newId();
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(config: pg.ClientConfig) {
    this.#config = { ...config, application_name: "brink listener", query_timeout: PROBE_MS };
  }

  async send(transaction: Db, notices: readonly Notice[]): Promise<void> {
    const payloads: string[] = [];
    for (let start = 0; start < notices.length; start += NOTICES_PER_PAYLOAD)
      payloads.push(JSON.stringify([this.#self, notices.slice(start, start + NOTICES_PER_PAYLOAD)]));
    await sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`.execute(transaction);
  }

  async listen(receive: Notify): Promise<void> {
    const client = new pg.Client(this.#config);
    this.#client = client;
    client.on("error", () => {});
    client.on("notification", ({ payload }) => {
      for (const notice of this.#read(payload)) receive(notice);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      client.end().catch(() => {});
      throw new StoreUnavailable(error);
    }
    // A connection that dies in silence would otherwise look like a quiet evening.
    const probe = setInterval(
      () => client.query("select 1").catch(() => client.connection.stream.destroy()),
      PROBE_MS,
    ).unref();
    client.once("end", () => {
      clearInterval(probe);
      this.#listenAgain(receive);
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#client?.end().catch(() => {});
  }

  #listenAgain(receive: Notify): void {
    if (this.#closed) return;
    this.#timer = setTimeout(() => {
      this.listen(receive).then(
        () => receive({ kind: "missed" }),
        () => this.#listenAgain(receive),
      );
    }, RETRY_MS);
  }

  /** Anyone on the database can send to the channel. */
  #read(payload = ""): Notice[] {
    try {
      const [sender, notices] = JSON.parse(payload) as [string, Notice[]];
      return sender === this.#self ? [] : notices.filter(({ kind }) => kind);
    } catch {
      return [];
    }
  }
}
