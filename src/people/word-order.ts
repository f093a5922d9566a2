// "Lee, Ann" is Ann Lee, but "Hassan Ali" may be someone other than Ali Hassan.
import { foldText } from "./text.ts";

const wordsOf = (name: string): string[] => foldText(name).split(/[ ,،]+/);
const asSpoken = (name: string): string => foldText(name.replace(/^([^,،]+)[,،]([^,،]+)$/, "$2 $1"));
const inAnyOrder = (name: string): string => wordsOf(name).sort().join(" ");

export interface Namesake {
  readonly name: string;
  /** If not, only the person who gave the name can tell. */
  readonly isSame: boolean;
}

/** Looks for a name among those known: as it is, or else in another word order. */
export class Namesakes {
  readonly #spoken = new Map<string, string>();
  readonly #sorted = new Map<string, string>();

  add(known: readonly string[]): void {
    for (const name of known) {
      this.#spoken.set(asSpoken(name), name);
      this.#sorted.set(inAnyOrder(name), name);
    }
  }

  find(wanted: string): Namesake | undefined {
    const same = this.#spoken.get(asSpoken(wanted));
    const name = same ?? this.#sorted.get(inAnyOrder(wanted));
    return name === undefined ? undefined : { name, isSame: same !== undefined };
  }
}

export function namesakesAmong(known: readonly string[]): (name: string) => Namesake | undefined {
  const namesakes = new Namesakes();
  namesakes.add(known);
  return (name) => namesakes.find(name);
}
