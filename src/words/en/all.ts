import { ANALYSIS } from "./analysis.ts";
import { CLASSES } from "./classes.ts";
import { COMMUNITY } from "./community.ts";
import { DARKHOUND_JACK } from "./darkhound-jack.ts";
import { DICE } from "./dice.ts";
import { GAMES } from "./games.ts";
import { PEOPLE } from "./people.ts";
import { PROBLEMS } from "./problems.ts";
import { RECORDS } from "./records.ts";
import { TABLES } from "./tables.ts";
import { TARGET_100 } from "./target-100.ts";
import { WEBHOOK } from "./webhook.ts";

/** What the rules and the server say, in ICU syntax, by id. A page's own sentences stand in the page. */
export const ENGLISH: Readonly<Record<string, string>> = {
  ...GAMES,
  ...TARGET_100,
  ...DARKHOUND_JACK,
  ...ANALYSIS,
  ...DICE,
  ...PEOPLE,
  ...TABLES,
  ...CLASSES,
  ...COMMUNITY,
  ...RECORDS,
  ...PROBLEMS,
  ...WEBHOOK,
};
