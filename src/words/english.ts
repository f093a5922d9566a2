import { compileMessage } from "@lingui/message-utils/compileMessage";
import type { Words } from "../core/message.ts";
import { ENGLISH } from "./en/all.ts";
import { LANGUAGES } from "./languages.ts";
import { Speaker } from "./speaker.ts";

/** Made on first use, which many commands never come to. */
let speaker: Speaker | undefined;

/** For the library, the command line, a problem's `detail` and the webhook. `write` is given each name. */
export function inEnglish(words: Words, write?: (name: string) => string): string {
  if (!speaker) {
    speaker = new Speaker(LANGUAGES.en);
    speaker.learn(Object.fromEntries(Object.entries(ENGLISH).map(([id, text]) => [id, compileMessage(text)])));
  }
  if (!speaker.knows(words)) throw new Error(`There is no English for ${JSON.stringify(words)}`);
  return speaker.text(words, write);
}
