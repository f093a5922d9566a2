import { Readable } from "node:stream";
import { setImmediate, setTimeout } from "node:timers/promises";
import type { FastifyReply, FastifyRequest } from "fastify";
import { message } from "../../core/message.ts";
import { FairQueue } from "./fair-queue.ts";
import { Quota } from "./quota.ts";
import { addressOf } from "./requests.ts";

const LIMITS = { inAll: 200, perAddress: 20, full: message("too-many-downloads") };
const STALLED_MS = 60_000;
const LONGEST_REST_MS = 100;

type Pieces = Iterator<string> | AsyncIterator<string>;

/** Files that take a while to make. However many there are, one piece is made at a time, and games go first. */
export class Downloads {
  readonly #quota: Quota;
  readonly #queue = new FairQueue(1);

  constructor(rateLimit: boolean) {
    this.#quota = new Quota(LIMITS, rateLimit);
  }

  send(reply: FastifyReply, name: `${string}.${"csv" | "json"}`, pieces: Pieces): FastifyReply {
    const address = addressOf(reply.request);
    this.#quota.check(address);
    const file = Readable.from(this.#paced(address, pieces), { objectMode: false });
    file.once("close", this.#quota.take(address));
    reply.raw.setTimeout(STALLED_MS, () => reply.raw.destroy());
    return reply
      .type(name.endsWith(".csv") ? "text/csv; charset=utf-8" : "application/json; charset=utf-8")
      .header("content-disposition", `attachment; filename="${name}"`)
      .send(file);
  }

  /** For one piece of a long answer that is no file. It waits in the same line. */
  inTurn<Value>(request: FastifyRequest, make: () => Value | Promise<Value>): Promise<Value> {
    return this.#queue.run(addressOf(request), async () => {
      await setImmediate();
      return make();
    });
  }

  async *#paced(address: string, pieces: Pieces): AsyncGenerator<string> {
    for (;;) {
      const piece = await this.#queue.run(address, async () => {
        const start = performance.now();
        const made = await pieces.next();
        // Resting as long as it worked leaves half of the server's time for everything else.
        await setTimeout(Math.min(performance.now() - start, LONGEST_REST_MS));
        return made;
      });
      if (piece.done) return;
      yield piece.value;
    }
  }
}
