import { computed, signal } from "@preact/signals";
import type { Me } from "../../api/players.ts";
import { device, player } from "../device/device.ts";
import { recall, remember } from "../ui/storage.ts";

/** Which of the browser's cookies holds a person's session. The first has no name. */
export function cookieOf(person: string): string {
  return person === device.value.first ? "" : person;
}

export const cookie = computed(() => cookieOf(player.value.id));

/** Where storage has what goes with a session. */
export function keyOf(name: string, cookie: string): string {
  return cookie ? `${name}:${cookie}` : name;
}

/** Who a person was online, when the server last said. */
export function accountOf(person: string): Me | null {
  return (recall(keyOf("me", cookieOf(person))) ?? null) as Me | null;
}

/** Who the person in this tab is online. Pages that need no server use it without asking one. */
export const known = signal<Me | null>(null);

/** The server has yet to say whose cookies a browser with no storage holds. */
export const seeking = signal(false);

function follow(): void {
  known.value = accountOf(player.peek().id);
}

cookie.subscribe(follow);

// One person's tabs share a cookie, so they follow each other.
globalThis.addEventListener?.("storage", ({ key }) => {
  if (key?.startsWith("brink:me")) follow();
});

/** `from` is the cookie that the answer is about, since the tab may be someone else's by now. */
export function setKnown(me: Me | null, from: string = cookie.value): void {
  remember(keyOf("me", from), me);
  follow();
}
