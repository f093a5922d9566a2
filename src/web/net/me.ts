import { useEffect, useState } from "preact/hooks";
import type { Me } from "../../api/players.ts";
import { refreshMe } from "./api.ts";
import { known } from "./known.ts";

/** The signed-in player, or null; undefined until there is anything to go on. */
export function useMe(): Me | null | undefined {
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    const done = (): void => setAsked(true);
    refreshMe().then(done, done);
  }, []);
  return known.value ?? (asked ? null : undefined);
}
