// Writes src/words/en.po, the catalogue that a translation starts from. `npm run words` runs it.
import { writeFileSync } from "node:fs";
import { catalogueFile, englishCatalogue } from "./catalogue.ts";

writeFileSync(catalogueFile("en"), englishCatalogue());
