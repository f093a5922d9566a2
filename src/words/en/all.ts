import { PEOPLE } from "./people.ts";
import { PROBLEMS } from "./problems.ts";
import { WEBHOOK } from "./webhook.ts";

/** What the rules and the server say, in ICU syntax, by id. A page's own sentences stand in the page. */
export const ENGLISH: Readonly<Record<string, string>> = { ...PEOPLE, ...PROBLEMS, ...WEBHOOK };
