// Words in a language that is not the page's, for something that is printed for someone else.
import { CATALOGUES } from "virtual:catalogues";
import { LANGUAGES, type LanguageName } from "../../words/languages.ts";
import { Speaker } from "../../words/speaker.ts";
import { type Asked, useAsked } from "./use-asked.ts";

async function speakerOf(name: LanguageName): Promise<Speaker> {
  const speaker = new Speaker(LANGUAGES[name]);
  for (const { messages } of await Promise.all(Object.values(CATALOGUES[name]).map((load) => load())))
    speaker.learn(messages);
  return speaker;
}

export function useSpeaker(name: LanguageName): Asked<Speaker> {
  return useAsked(name, () => speakerOf(name));
}
