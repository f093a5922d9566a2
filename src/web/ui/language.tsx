import type { Messages } from "@lingui/core";
import { signal } from "@preact/signals";
import { type ComponentChildren, h, type VNode } from "preact";
import type { Message, Values, Words } from "../../core/message.ts";
import { LANGUAGES, type LanguageName } from "../../words/languages.ts";
import { type CataloguePart, partsUpTo } from "../../words/parts.ts";
import { type Language, type Part, Speaker } from "../../words/speaker.ts";

export type Catalogue = Record<CataloguePart, () => Promise<{ messages: Messages }>>;

/** Whatever says anything reads this, and so is drawn again when the language changes. */
const spoken = signal<{ name: LanguageName; speaker: Speaker; catalogue?: Catalogue }>({
  name: "en",
  speaker: new Speaker(LANGUAGES.en),
});
/** The parts of a language that this tab has needed so far. */
const needed = new Set<CataloguePart>(["first"]);
let wanted: LanguageName | undefined;

/** The page stays as it is until all that it says has come. Of two changes at once, the later holds. */
export async function startLanguage(name: LanguageName, catalogue: Catalogue): Promise<void> {
  wanted = name;
  // Starting it again would cut off what is being read aloud.
  if (spoken.peek().catalogue === catalogue) return;
  const speaker = new Speaker(LANGUAGES[name]);
  for (const part of needed) speaker.learn((await catalogue[part]()).messages);
  if (wanted !== name) return;
  const { locale, direction } = speaker.language;
  Object.assign(document.documentElement, { lang: locale.split("-u-")[0], dir: direction });
  spoken.value = { name, speaker, catalogue };
}

/** Resolves with what is being loaded, once the messages that it may need have come too. */
export async function withWords<Value>(loading: Promise<Value>, upTo: CataloguePart = "rest"): Promise<Value> {
  const { speaker, catalogue } = spoken.peek();
  const learning = partsUpTo(upTo).map(async (part) => {
    needed.add(part);
    if (catalogue) speaker.learn((await catalogue[part]()).messages);
  });
  return (await Promise.all([loading, ...learning]))[0];
}

export function languageName(): LanguageName {
  return spoken.value.name;
}

export function language(): Language {
  return spoken.value.speaker.language;
}

/** Words as plain text, for an attribute, a title, an announcement or the clipboard. */
export function say(words: Words): string {
  return spoken.value.speaker.onScreen(words);
}

/** The same with no marks around names, for text that leaves the page. */
export function sayPlainly(words: Words): string {
  return spoken.value.speaker.text(words);
}

/** False for words from a server that is newer than this page. */
export function canSay(words: Words): boolean {
  return spoken.value.speaker.knows(words);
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
  if (part.value) return (part.value as Wrap)(inner);
  return part.tag === "unseen" ? (
    <span class="unseen">{inner}</span>
  ) : (
    h(part.tag === "code" ? "code" : "b", null, inner)
  );
}

/** Words in a page. Names are set apart, so that they neither reorder the sentence nor get translated with it. */
export function Say({ words }: { words: Words }): VNode {
  return <>{spoken.value.speaker.partsOnScreen(words).map(drawn)}</>;
}
