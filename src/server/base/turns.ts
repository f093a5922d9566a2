import type { FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { Pace } from "./pace.ts";
import { Queue } from "./queue.ts";
import { addressOf, stopIfGone } from "./requests.ts";

const ADDRESSES_KEPT = 10_000;

/** A costly route's requests. Those from one address run one at a time, in a share of the server's time. */
export class Turns {
  readonly #lines = new LRUCache<string, { queue: Queue; pace: Pace }>({
    max: ADDRESSES_KEPT,
    memoMethod: () => ({ queue: new Queue(), pace: new Pace() }),
  });

  run<Value>(request: FastifyRequest, answer: () => Value | Promise<Value>): Promise<Value> {
    const { queue, pace } = this.#lines.memo(addressOf(request));
    return queue.run(async () => {
      await pace.rest();
      stopIfGone(request);
      return pace.run(answer);
    });
  }
}
