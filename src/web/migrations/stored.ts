// All that a migration of the browser's storage is given. What it reads may have any shape.

export interface Stored {
  keys(): string[];
  recallText(key: string): string | null;
  recall(key: string): unknown;
  /** False if it will not outlast the page. */
  remember(key: string, value: unknown): boolean;
  forget(key: string): void;
  /** Equal for names that earlier versions took for one person. */
  fold(name: string): string;
  newId(): string;
}

export type Loose = Record<string, unknown>;

export const objectIn = (value: unknown): Loose =>
  typeof value === "object" && value !== null ? (value as Loose) : {};
export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function totalsIn(value: unknown): [name: string, levels: number][] {
  const entries = listIn(value).map(listIn);
  return entries.filter(
    (entry): entry is [string, number] => typeof entry[0] === "string" && Number.isInteger(entry[1]),
  );
}
