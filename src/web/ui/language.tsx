import type { Messages } from "@lingui/core";
import { type ComponentChildren, h, type VNode } from "preact";
import type { Message, Values, Words } from "../../core/message.ts";
import { LANGUAGES } from "../../words/languages.ts";
import { type Language, type Part, Speaker } from "../../words/speaker.ts";

/** A language's messages, in two parts. The first has all that the home page and the boards say. */
export interface Catalogue {
  first(): Promise<{ language: Language; messages: Messages }>;
  rest(): Promise<{ messages: Messages }>;
}

let speaker = new Speaker(LANGUAGES.en);
let catalogue: Catalogue | undefined;

export async function startLanguage(chosen: Catalogue): Promise<void> {
  const { language, messages } = await chosen.first();
  catalogue = chosen;
  speaker = new Speaker(language);
  speaker.learn(messages);
  Object.assign(document.documentElement, { lang: language.locale, dir: language.direction });
}

/** Resolves with what is being loaded, once the messages that it may need have come too. */
export async function withRestOfLanguage<Value>(loading: Promise<Value>): Promise<Value> {
  const [value, rest] = await Promise.all([loading, catalogue?.rest()]);
  if (rest) speaker.learn(rest.messages);
  return value;
}

export function language(): Language {
  return speaker.language;
}

/** Words as plain text, for an attribute, a title, an announcement or the clipboard. */
export function say(words: Words): string {
  return speaker.text(words, speaker.isolate);
}

/** The same with no marks around names, for text that leaves the page. */
export function sayPlainly(words: Words): string {
  return speaker.text(words);
}

/** False for words from a server that is newer than this page. */
export function canSay(words: Words): boolean {
  return speaker.knows(words);
}

// The first argument of msg, t and rich is English in ICU syntax, and must be written out. The build collects it into
// the catalogue and leaves an id in its place.

/** A sentence to be said later. It is the only one of the three that may stand outside a function. */
export function msg(english: string, values?: Values): Message {
  return { id: english, values };
}

export function t(english: string, values?: Values): string {
  return say({ id: english, values });
}

type Wrap = (inner: ComponentChildren) => VNode;

/** A sentence with markup. A value may be an element, and <x>…</x> is wrapped by the value x, or else is that element. */
export function rich(english: string, values?: Readonly<Record<string, Words | VNode | Wrap>>): VNode {
  return <Say words={{ id: english, values: values as Values }} />;
}

function drawn(part: Part): ComponentChildren {
  if (typeof part === "string") return part;
  if ("name" in part) return <bdi>{part.name}</bdi>;
  if ("foreign" in part) return part.foreign as VNode;
  const inner = part.parts.map(drawn);
  return part.value ? (part.value as Wrap)(inner) : h(part.tag === "code" ? "code" : "b", null, inner);
}

/** Words in a page. Names are set apart, so that they neither reorder the sentence nor get translated with it. */
export function Say({ words }: { words: Words }): VNode {
  // Neighbouring text is one node, so that a browser's translator sees a whole sentence.
  const parts: Part[] = [];
  for (const part of speaker.parts(words))
    parts.push(typeof part === "string" && typeof parts.at(-1) === "string" ? parts.pop() + part : part);
  return <>{parts.map(drawn)}</>;
}
