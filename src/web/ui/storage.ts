import { holdUpdate } from "../nav/hold-update.ts";

/** How many steps of `migrations/` this version has. */
export const VERSION = 3;

/** Stands in where the browser keeps nothing, so that play goes on until the page closes. */
const unsaved = new Map<string, string>();

export function recallText(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`brink:${key}`);
  } catch {
    return null;
  }
}

/** Undefined when nothing readable is stored. What comes back is still to be checked. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(recallText(key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

export function recallObject<Value extends object>(key: string): Partial<Value> {
  const value = recall(key);
  return typeof value === "object" && value !== null ? value : {};
}

/** False if it will not outlast the page. */
export function remember(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`brink:${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  holdUpdate(unsaved, unsaved.size > 0);
  return !unsaved.has(key);
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(`brink:${key}`);
  } catch {}
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => /^brink:(.*)/.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}

/** What lasts as long as the tab. A browser that blocks cookies throws at any use of it. */
export function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}
