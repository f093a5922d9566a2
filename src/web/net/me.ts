import { useEffect, useState } from "preact/hooks";
import type { Me } from "../../api/players.ts";
import { refreshMe } from "./api.ts";
import { cookie, known } from "./known.ts";

/** The signed-in player, or null; undefined until there is anything to go on. */
export function useMe(): Me | null | undefined {
  const [asked, setAsked] = useState<string | null>(null);
  const whose = cookie.value;
  useEffect(() => {
    const done = (): void => setAsked(whose);
    refreshMe().then(done, done);
  }, [whose]);
  return known.value ?? (asked === whose ? null : undefined);
}
