import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { FastifyReply, FastifyRequest } from "fastify";
import { message } from "../../core/message.ts";
import type { Store } from "../../store/store.ts";
import { FairQueue } from "./fair-queue.ts";
import { Pace } from "./pace.ts";
import { Quota } from "./quota.ts";
import { addressOf, stopIfGone } from "./requests.ts";

const LIMITS = { inAll: 200, perAddress: 20, full: message("too-many-downloads") };
/** Of the server's time. At a half, the median move took more than twice as long. */
const SHARE = 1 / 3;
const STALLED_MS = 60_000;
/** With no move or choice for this long, there is nobody to rest for. */
const IN_PLAY_MS = 60_000;

type Pieces = Iterator<string> | AsyncIterator<string>;

/** Answers that take a while to make. However many there are, one piece is made at a time, and games go first. */
export class Downloads {
  readonly #quota: Quota;
  readonly #queue = new FairQueue(1);
  readonly #pace = new Pace(SHARE);
  #playedAt = Number.NEGATIVE_INFINITY;

  constructor(store: Store, rateLimit: boolean) {
    this.#quota = new Quota(LIMITS, rateLimit);
    store.onNotice(({ kind }) => {
      if (kind === "table" || kind === "class") this.giveWay();
    });
  }

  /** Somebody is playing. */
  giveWay(): void {
    this.#playedAt = performance.now();
  }

  /** Work in pieces that holds memory until it ends, and so counts as a download. */
  async hold<Value>(request: FastifyRequest, work: () => Promise<Value>): Promise<Value> {
    this.#quota.check(addressOf(request));
    const release = this.#quota.take(addressOf(request));
    return work().finally(release);
  }

  /** Makes the stream for a handler to return, as a file to save. */
  send(reply: FastifyReply, name: `${string}.${"csv" | "json"}`, pieces: Pieces): Readable {
    const file = this.stream(reply, pieces);
    if (name.endsWith(".csv")) reply.type("text/csv; charset=utf-8");
    reply.header("content-disposition", `attachment; filename="${name}"`);
    return file;
  }

  /** The same for JSON that is no file, and is too long to be held whole. */
  stream(reply: FastifyReply, pieces: Pieces): Readable {
    const address = addressOf(reply.request);
    stopIfGone(reply.request);
    this.#quota.check(address);
    const stream = Readable.from(this.#inTurns(reply.request, pieces), { objectMode: false });
    stream.once("close", this.#quota.take(address));
    reply.raw.setTimeout(STALLED_MS, () => reply.raw.destroy());
    reply.type("application/json; charset=utf-8");
    return stream;
  }

  /** One piece of a long answer. It is not made if its caller has left by its turn. */
  inTurn<Value>(request: FastifyRequest, make: () => Value | Promise<Value>): Promise<Value> {
    return this.#queue.run(addressOf(request), async () => {
      const isInPlay = performance.now() - this.#playedAt < IN_PLAY_MS;
      await (isInPlay ? this.#pace.rest() : setImmediate());
      stopIfGone(request);
      return isInPlay ? this.#pace.run(make) : make();
    });
  }

  async *#inTurns(request: FastifyRequest, pieces: Pieces): AsyncGenerator<string> {
    for (;;) {
      const piece = await this.inTurn(request, () => pieces.next());
      if (piece.done) return;
      yield piece.value;
    }
  }
}
