import { signal } from "@preact/signals";
import type { Me } from "../../api/players.ts";
import { recall, remember } from "../ui/storage.ts";

const stored = (): Me | null => (recall("me") ?? null) as Me | null;

/** Who was last signed in here. Pages that need no server use it without asking one. */
export const known = signal(stored());

// Tabs share one cookie, so they follow each other.
addEventListener("storage", ({ key }) => {
  if (key?.endsWith(":me")) known.value = stored();
});

export function setKnown(player: Me | null): void {
  known.value = player;
  remember("me", player);
}
