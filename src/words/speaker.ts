import { type Messages, setupI18n } from "@lingui/core";
import type { Joined, Message, Named, Words } from "../core/message.ts";

export interface Language {
  /** A BCP 47 tag, which decides plurals, numbers and lists. */
  readonly locale: string;
  readonly direction: "ltr" | "rtl";
}

/** What a message marks with a tag, such as <b>…</b>. */
interface Tagged {
  readonly tag: string;
  /** The message's value of the same name, if it has one. */
  readonly value: unknown;
  readonly parts: readonly Part[];
}

/** A value that is not words, such as a link in a page, and so is handed back as it is. */
interface Foreign {
  readonly foreign: unknown;
}

export type Part = string | Named | Tagged | Foreign;

const SLOT = /\uE000(\w+)\uE001/;
const TAG = /<(\w+)>(.*?)<\/\1>/s;
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** Digits and Latin letters, with the signs between them. Right to left, 4×10 would show as 10×4, and 3d6 as d63. */
const RUN = /[×+−-]?\w+(?:(?:[.%?]? ?[×+−=→] ?|[%?]? |[.-])\w+)*[%?]?/g;
const SIGNS = /[×+−=→]|^-|\d[a-z?]|[a-z]%|\d-\d/i;

/** Number formats that a message can name, as in {n, number, tenths}. */
const FORMATS = { tenths: { minimumFractionDigits: 1 }, hundredths: { minimumFractionDigits: 2 } };

/**
 * Stands in for a value while Lingui picks the wording. A plural or a select sees the value, but the text gets only a
 * slot, since Lingui would undo backslashes in what people typed, and tags in it must stay text.
 */
function slot(name: string, value: unknown): object {
  return { [Symbol.toPrimitive]: (hint: string): unknown => (hint === "default" ? `\uE000${name}\uE001` : value) };
}

function flat(parts: readonly Part[], write: (name: string) => string): string {
  const textOf = (part: Part): string =>
    typeof part === "string" ? part : "name" in part ? write(part.name) : "tag" in part ? flat(part.parts, write) : "";
  return parts.map(textOf).join("");
}

/** Says words in one language. It has no # members, whose helpers for old Safari would weigh on every board. */
export class Speaker {
  readonly language: Language;
  private readonly i18n = setupI18n();
  private readonly numbers: Intl.NumberFormat;

  constructor(language: Language) {
    this.language = language;
    this.i18n.loadAndActivate({ locale: language.locale, messages: {} });
    // A total such as 1000 is written as pupils write it. A message asks for grouping with {n, number} or #.
    this.numbers = new Intl.NumberFormat(language.locale, { useGrouping: false, maximumFractionDigits: 20 });
  }

  /** Takes compiled messages, by id. */
  learn(messages: Messages): void {
    this.i18n.load(this.language.locale, messages);
  }

  knows(words: Words): boolean {
    if (typeof words !== "object" || "name" in words) return true;
    const inner = "items" in words ? words.items : Object.values(words.values ?? {});
    return ("items" in words || Object.hasOwn(this.i18n.messages, words.id)) && inner.every((each) => this.knows(each));
  }

  /** `write` is given each name. */
  text(words: Words, write: (name: string) => string = String): string {
    return flat(this.parts(words), write);
  }

  /** For plain text on a screen, where a name or a sum that runs the other way needs marks around it. */
  onScreen(words: Words): string {
    return flat(this.partsOnScreen(words), (name) =>
      this.language.direction === "rtl" || RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name,
    );
  }

  /** Neighbouring text is one part, so that a sum stays whole, and a browser's translator sees a whole sentence. */
  partsOnScreen(words: Words): Part[] {
    const inOrder = (run: string): string => (SIGNS.test(run) ? `\u2066${run}\u2069` : run);
    const gather = (pieces: readonly Part[]): Part[] => {
      const parts: Part[] = [];
      for (const part of pieces)
        parts.push(typeof part === "string" && typeof parts.at(-1) === "string" ? parts.pop() + part : part);
      return parts.map((part) => {
        if (typeof part === "string") return this.language.direction === "rtl" ? part.replace(RUN, inOrder) : part;
        return "tag" in part ? { ...part, parts: gather(part.parts) } : part;
      });
    };
    return gather(this.parts(words));
  }

  parts(words: Words | object): Part[] {
    if (typeof words === "string") return [words];
    if (typeof words === "number") return [this.numbers.format(words)];
    if ("items" in words) return this.joined(words);
    if ("id" in words) return this.worded(words);
    return ["name" in words ? words : { foreign: words }];
  }

  private worded({ id, values = {} }: Message): Part[] {
    const slots = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, slot(name, value)]));
    const filled = (text: string): Part[] =>
      text.split(SLOT).flatMap((piece, index) => (index % 2 ? this.parts(values[piece] ?? "") : piece || []));
    const pieces = this.i18n._(id, slots, { formats: FORMATS }).split(TAG);
    return pieces.flatMap((piece, index): Part[] => {
      if (index % 3 === 1) return [{ tag: piece, value: values[piece], parts: filled(pieces[index + 1] ?? "") }];
      return index % 3 === 0 ? filled(piece) : [];
    });
  }

  private joined({ items, by }: Joined): Part[] {
    if (by === "sentences") return items.flatMap((item, index) => [...(index > 0 ? [" "] : []), ...this.parts(item)]);
    const type = ({ and: "conjunction", or: "disjunction", commas: "unit" } as const)[by];
    return new Intl.ListFormat(this.language.locale, { type, style: by === "commas" ? "short" : "long" })
      .formatToParts(items.map((_, index) => String(index)))
      .flatMap((part) => (part.type === "literal" ? part.value : this.parts(items[Number(part.value)] ?? "")));
  }
}
