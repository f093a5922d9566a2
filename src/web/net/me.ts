import { useEffect, useState } from "preact/hooks";
import type { Me, WhoAmI } from "../../api/players.ts";
import { get } from "./api.ts";
import { known, setKnown } from "./known.ts";

export async function refreshMe(): Promise<Me | null> {
  const { player } = await get<WhoAmI>("/me");
  setKnown(player);
  return player;
}

/** The signed-in player, or null; undefined until there is anything to go on. */
export function useMe(): Me | null | undefined {
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    const done = (): void => setAsked(true);
    refreshMe().then(done, done);
  }, []);
  return known.value ?? (asked ? null : undefined);
}
