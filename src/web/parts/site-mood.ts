import type { Mood } from "../ui/page.tsx";
import { site } from "../ui/site.ts";

/** For a page that serves both games. */
export function siteMood(): Mood {
  return site.value.kind === "community" ? "ember" : "paper";
}
