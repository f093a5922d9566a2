/** Lets callers share a read. Each gets one that began after it asked, so nobody sees a stale answer. */
export function coalesced<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let running: Promise<Value> | undefined;
  let next: Promise<Value> | undefined;
  function start(): Promise<Value> {
    next = undefined;
    running = read().finally(() => {
      running = undefined;
    });
    return running;
  }
  return () => {
    next ??= running?.then(start, start);
    return next ?? start();
  };
}
