import type { CataloguePart } from "../words/parts.ts";
import type { PageName } from "./pages.ts";

/** What a whole class opens in one minute. Their sentences are a small part of a language, and load without the rest. */
export const CHILDRENS_PAGES: readonly PageName[] = ["join", "pupil", "homework", "path", "stage", "opening"];

/** The last part of its language that a page needs, if it does not come with the app. */
export function partFor(page: PageName): CataloguePart {
  return CHILDRENS_PAGES.includes(page) ? "children" : "rest";
}
