import { signal } from "@preact/signals";
import type { Site } from "../../api/community.ts";
import { inApp } from "../nav/addresses.ts";
import { HAS_SERVER } from "../nav/edition.ts";
import { recallObject, remember } from "./storage.ts";

/** The site's name and switches, as they were last heard. No page waits for them. */
export const site = signal(HAS_SERVER ? recallObject<Site>("site") : {});

export function setSite(heard: Site): void {
  site.value = heard;
  remember("site", heard);
}

export async function refreshSite(): Promise<void> {
  const response = await fetch(inApp("/api/site"));
  if (response.ok) setSite(await response.json());
}
