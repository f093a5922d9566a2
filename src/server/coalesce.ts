import { Queue } from "./queue.ts";

/** Lets callers share a read. Each gets one that began after it asked, so nobody sees a stale answer. */
export function coalesced<Value>(read: () => Promise<Value>): () => Promise<Value> {
  const queue = new Queue();
  let next: Promise<Value> | undefined;
  return () => {
    if (queue.isEmpty) return queue.run(read);
    next ??= queue.run(() => {
      next = undefined;
      return read();
    });
    return next;
  };
}
