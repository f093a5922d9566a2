import { allMessages, wordingOf } from "../../scripts/catalogue.ts";

const ids = new Map([...allMessages()].map(([id, english]) => [english, id]));

/** Gives a label with no values in it as the language has it. */
export function wordsIn(language) {
  const wording = wordingOf(language);
  return (english) => wording.get(ids.get(english));
}

/** By what it shows, since its label is in the page's language. */
export const languageMenu = (page) => page.locator("select", { hasText: "Français" });
