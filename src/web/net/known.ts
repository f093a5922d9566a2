import { signal } from "@preact/signals";
import type { Me } from "../../api/players.ts";
import { recall, remember } from "../ui/storage.ts";

/** Who was last signed in here. Pages that need no server use it without asking one. */
export const known = signal((recall("me") ?? null) as Me | null);

export function setKnown(player: Me | null): void {
  known.value = player;
  remember("me", player);
}
