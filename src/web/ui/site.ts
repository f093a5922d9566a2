import { signal } from "@preact/signals";
import type { Site } from "../../api/community.ts";
import type { SiteKind } from "../../people/site-kinds.ts";
import { inApp } from "../nav/addresses.ts";
import { HAS_SERVER } from "../nav/edition.ts";
import { recallObject, remember } from "./storage.ts";

/** The site's name, kind and switches, as they were last heard. */
export const site = signal(HAS_SERVER ? recallObject<Site>("site") : {});

export function siteKind(): SiteKind {
  return site.value.kind ?? "open";
}

export function setSite(heard: Site): void {
  site.value = heard;
  remember("site", heard);
}

export async function refreshSite(): Promise<void> {
  const response = await fetch(inApp("/api/site"));
  if (response.ok) setSite(await response.json());
}
