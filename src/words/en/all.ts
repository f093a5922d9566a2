import { PROBLEMS } from "./problems.ts";
import { RULES } from "./rules.ts";

/** What the rules and the server say, in ICU syntax, by id. A page's own sentences stand in the page. */
export const ENGLISH: Readonly<Record<string, string>> = { ...RULES, ...PROBLEMS };
