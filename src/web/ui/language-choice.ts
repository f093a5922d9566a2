// Which language a visitor gets: the one in the address, else their last choice, else their browser's.

import { CATALOGUES } from "virtual:catalogues";
import { signal } from "@preact/signals";
import { LANGUAGE_NAMES, type LanguageName, languageOf } from "../../words/languages.ts";
import { here } from "../nav/addresses.ts";
import { languageName, startLanguage } from "./language.tsx";
import { recall, recallObject, remember } from "./storage.ts";

const READERS_KEPT = 200;

/** On a device that a class shares, the pupil who has it. */
let reader: string | undefined;
/** A link that names a language outranks what its pupil chose before. */
let linked: LanguageName | undefined;

const speak = (name: LanguageName): Promise<boolean> =>
  startLanguage(name, CATALOGUES[name]).then(
    () => true,
    () => false,
  );

function noteForReader(): void {
  const others = Object.entries(recallObject("readers")).filter(([key]) => key !== reader);
  if (reader) remember("readers", Object.fromEntries([...others, [reader, languageName()]].slice(-READERS_KEPT)));
}

/** Offline, a language that was never fetched gives way to any that was. */
export async function startChosenLanguage(): Promise<void> {
  // With no server, the query may stand before the # or after it.
  linked = languageOf(here().searchParams.get("lang") ?? new URLSearchParams(location.search).get("lang"));
  const liked = [linked, recall("language"), ...navigator.languages].flatMap((tag) => languageOf(tag) ?? []);
  for (const name of new Set([...liked, ...LANGUAGE_NAMES])) if (await speak(name)) break;
  if (linked === languageName()) remember("language", linked);
}

/** The language that was chosen last could not be fetched. */
export const hasFailed = signal(false);
let latest: LanguageName;

export async function chooseLanguage(name: LanguageName): Promise<void> {
  hasFailed.value = false;
  latest = name;
  const hasCome = await speak(name);
  if (latest !== name) return;
  hasFailed.value = !hasCome;
  if (languageName() !== name) return;
  remember("language", name);
  noteForReader();
  // A reload must not undo the choice.
  const address = location.href.replace(/([?&]lang=)[^&#]*/g, `$1${name}`);
  if (address !== location.href) history.replaceState(history.state, "", address);
}

/** Speaks as this pupil last had it, until the returned function is called. */
export function readAs(pupil: string): () => void {
  reader = pupil;
  const own = linked ? undefined : languageOf(recallObject<Record<string, string>>("readers")[pupil]);
  linked = undefined;
  if (own) speak(own);
  else noteForReader();
  return () => {
    reader = undefined;
  };
}
