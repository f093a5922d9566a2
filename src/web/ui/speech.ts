import { signal } from "@preact/signals";
import { language } from "./language.tsx";
import { muted } from "./sound.ts";

/** Some browsers never say that they have finished, and a game must not wait on them for good. */
const MS_PER_LETTER = 150;

/** True while something is being read aloud. */
export const speaking = signal(false);

let patience: number | undefined;

/** A voice for the page's language that runs on this device. Any other would send the words to a network. */
export function deviceVoice(): SpeechSynthesisVoice | undefined {
  const wanted = language().locale.slice(0, 2);
  const voices = globalThis.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(wanted));
  return voices?.find((voice) => voice.lang === navigator.language) ?? voices?.[0];
}

/** What is new cuts off what is old, so the voice never falls behind the board. */
export function readAloud(text: string): void {
  const voice = deviceVoice();
  if (!voice || muted.value) return;
  hush();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  const timer = window.setTimeout(hush, 2000 + text.length * MS_PER_LETTER);
  patience = timer;
  utterance.onend = utterance.onerror = () => patience === timer && hush();
  speaking.value = true;
  speechSynthesis.speak(utterance);
}

export function hush(): void {
  clearTimeout(patience);
  patience = undefined;
  if (speaking.peek()) speechSynthesis.cancel();
  speaking.value = false;
}
