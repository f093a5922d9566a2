import { compileMessage } from "@lingui/message-utils/compileMessage";
import type { Words } from "../core/message.ts";
import { ENGLISH } from "./en/all.ts";
import { LANGUAGES } from "./languages.ts";
import { Speaker } from "./speaker.ts";

const speaker = new Speaker(LANGUAGES.en);
let learnt = false;

/** For the library, the command line, a problem's `detail` and the webhook. `write` is given each name. */
export function inEnglish(words: Words, write?: (name: string) => string): string {
  if (!learnt)
    speaker.learn(Object.fromEntries(Object.entries(ENGLISH).map(([id, text]) => [id, compileMessage(text)])));
  learnt = true;
  if (!speaker.knows(words)) throw new Error(`There is no English for ${JSON.stringify(words)}`);
  return speaker.text(words, write);
}
