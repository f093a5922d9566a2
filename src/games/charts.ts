import { at } from "../core/lists.ts";
import type { Words } from "../core/message.ts";
import type { Chart, ChartField, Situation } from "./expert.ts";

export interface Choice<Meaning> {
  readonly value: string;
  readonly label: Words;
  readonly meaning: Meaning;
}

/** Reads a situation field by field, and collects the fields for a page to offer. */
export class ChartForm {
  readonly fields: ChartField[] = [];
  readonly #situation: Situation;

  constructor(situation: Situation) {
    this.#situation = situation;
  }

  pick<Meaning>(name: string, label: Words, choices: readonly Choice<Meaning>[], fallback = 0): Meaning {
    const chosen = choices.find(({ value }) => value === this.#situation[name]) ?? at(choices, fallback);
    const options = choices.map((choice) => ({ value: choice.value, label: choice.label }));
    this.fields.push({ name, label, value: chosen.value, options });
    return chosen.meaning;
  }
}

/** Neighbouring totals with the same moves share a row. */
export function chartRows(totals: readonly number[], movesAt: (total: number) => (string | null)[]): Chart["rows"] {
  const rows: { from: number; to: number; moves: (string | null)[] }[] = [];
  for (const total of totals) {
    const moves = movesAt(total);
    const last = rows.at(-1);
    if (last?.moves.join() === moves.join()) last.to = total;
    else rows.push({ from: total, to: total, moves });
  }
  return rows;
}
