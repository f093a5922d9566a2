import { readFileSync } from "node:fs";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import PO from "pofile";
import { LANGUAGES, type LanguageName } from "../../words/languages.ts";
import { Speaker } from "../../words/speaker.ts";

const speakers = new Map<LanguageName, Speaker>();

/** For what reaches a reader with no page to say it. It knows the messages that have an id of their own. */
export function speakerOf(name: LanguageName = "en"): Speaker {
  const known = speakers.get(name);
  if (known) return known;
  const speaker = new Speaker(LANGUAGES[name]);
  const { items } = PO.parse(readFileSync(new URL(`../../words/${name}.po`, import.meta.url), "utf8"));
  for (const { msgctxt, msgid, msgstr } of items)
    if (msgctxt) speaker.learn({ [msgctxt]: compileMessage(msgstr[0] || msgid) });
  speakers.set(name, speaker);
  return speaker;
}
