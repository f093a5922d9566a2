/** Something to be said, in no language yet. Its wording is in `words/`, under its id. */
export interface Message {
  readonly id: string;
  readonly values?: Values;
}

/** A person's own text, which is never translated and must not reorder the sentence around it. */
export interface Named {
  readonly name: string;
}

export interface Joined {
  readonly items: readonly Words[];
  /** `commas`: "a, b, c". `sentences`: one after another. */
  readonly by: "and" | "or" | "commas" | "sentences";
}

/** Plain data, so it can be stored, sent, or passed to a worker. A string is said as it is. */
export type Words = Message | Named | Joined | number | string;

export type Values = Readonly<Record<string, Words>>;

/** `id` must be written out, since that is how the catalogue is checked and split. */
export function message(id: string, values?: Values): Message {
  return values ? { id, values } : { id };
}

export function named(name: string): Named {
  return { name };
}

/** A number from outside. One that is no count, such as 1e+24 or NaN, is repeated as a program writes it. */
export function given(number: number): Words {
  return Number.isSafeInteger(number) ? number || 0 : String(number);
}

export function allOf(items: readonly Words[]): Joined {
  return { items, by: "and" };
}

export function anyOf(items: readonly Words[]): Joined {
  return { items, by: "or" };
}

export function commas(items: readonly Words[]): Joined {
  return { items, by: "commas" };
}

export function sentences(...items: readonly (Words | false | null | undefined)[]): Joined {
  return {
    items: items.filter((item): item is Words => item !== false && item != null && item !== ""),
    by: "sentences",
  };
}
