// Brings each catalogue in src/words into step with the source, and says what is left to translate. `npm run words`.
import { writeFileSync } from "node:fs";
import { LANGUAGE_NAMES } from "../src/words/languages.ts";
import { catalogueFile, catalogueOf, wordingOf } from "./catalogue.ts";

for (const name of LANGUAGE_NAMES) {
  writeFileSync(catalogueFile(name), catalogueOf(name));
  const missing = [...wordingOf(name).values()].filter((text) => !text).length;
  if (missing > 0) console.log(`src/words/${name}.po has ${missing} to translate: each msgstr that is empty.`);
}
