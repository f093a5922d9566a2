import { signal } from "@preact/signals";
import type { Site } from "../../api/community.ts";
import type { SiteKind } from "../../people/site-kinds.ts";
import { inApp } from "../nav/addresses.ts";
import { HAS_SERVER } from "../nav/edition.ts";
import { recallObject, remember } from "./storage.ts";

/** The server writes it into a page. The copy that opens offline has none. */
function atStart(): Partial<Site> {
  const given = document.querySelector<HTMLMetaElement>("meta[name=site]");
  return given ? JSON.parse(given.content) : recallObject<Site>("site");
}

/** The site's name, kind and switches, as they were last heard. */
export const site = signal(HAS_SERVER ? atStart() : {});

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
