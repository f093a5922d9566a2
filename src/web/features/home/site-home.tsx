import type { VNode } from "preact";
import { site } from "../../ui/site.ts";
import { CommunityHome } from "./community-home.tsx";
import { SchoolHome } from "./school-home.tsx";

/** The home page of a site that is not open. */
export function SiteHome(): VNode {
  return site.value.kind === "school" ? <SchoolHome /> : <CommunityHome />;
}
