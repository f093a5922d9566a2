import { setImmediate } from "node:timers/promises";
import { coalesced } from "../../core/coalesce.ts";
import { Queue } from "./queue.ts";

/** Shares a read, for each key by itself. */
export function coalescedBy<Key extends readonly (string | number)[], Value>(
  read: (...key: Key) => Promise<Value>,
): (...key: Key) => Promise<Value> {
  const reads = new Map<string, { ask(): Promise<Value>; askers: number }>();
  return (...key) => {
    const name = key.join();
    const shared = reads.get(name) ?? { ask: coalesced(() => read(...key)), askers: 0 };
    reads.set(name, shared);
    shared.askers++;
    return shared.ask().finally(() => --shared.askers === 0 && reads.delete(name));
  };
}

/** Makes one read of all the keys that are asked for in a turn of the event loop, or while the last is under way. */
export function batched<Value>(
  read: (keys: string[]) => Promise<Map<string, Value>>,
): (key: string) => Promise<Value | undefined> {
  const queue = new Queue();
  let next: { keys: Set<string>; values: Promise<Map<string, Value>> } | undefined;
  function gather(): NonNullable<typeof next> {
    const keys = new Set<string>();
    const values = queue.run(async () => {
      await setImmediate();
      next = undefined;
      return read([...keys]);
    });
    return { keys, values };
  }
  return async (key) => {
    next ??= gather();
    next.keys.add(key);
    return (await next.values).get(key);
  };
}
