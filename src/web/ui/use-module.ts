import { useEffect, useState } from "preact/hooks";

interface Loaded<Value> {
  readonly value?: Value;
  readonly failed?: boolean;
}

/** Code that loads when it is first needed. `load` must be the same function at every render. */
export function useModule<Value>(load: (() => Promise<Value>) | undefined): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    load?.().then(
      (value) => setLoaded({ value }),
      () => setLoaded({ failed: true }),
    );
  }, [load]);
  return loaded;
}
