// Every page is the app's one shell, with a head of its own: a link's preview, the site, and the files to load.
import { setTimeout } from "node:timers/promises";
import type { FastifyRequest } from "fastify";
import { matchPage } from "../../../api/pages.ts";
import { escapeHtml } from "../../../people/markup.ts";
import { pathOf } from "../../http/base-path.ts";
import type { Services } from "../../services.ts";
import { siteReader } from "../../views/site.ts";
import { likelyLanguage, type Preloads, preloadTags } from "./preloads.ts";
import { previewOf } from "./previews.ts";

/** A board needs no database, so a page does not wait long for one. It then asks about the site by itself. */
const SITE_WAIT_MS = 250;

export type PageWriter = (request: FastifyRequest) => Promise<{ status: number; html: string }>;

export function pageWriter(services: Services, shell: string, preloads: Preloads): PageWriter {
  const readSite = siteReader(services);
  return async (request) => {
    const match = matchPage(pathOf(request.url));
    const { status, head } = match ? await previewOf(services, match) : { status: 404, head: null };
    const site = await Promise.race([readSite().catch(() => null), setTimeout(SITE_WAIT_MS, null, { ref: false })]);
    const comesWithApp = match?.name === "play" || (match?.name === "home" && site?.kind === "open");
    const ahead = [
      site ? `<meta name="site" content="${escapeHtml(JSON.stringify(site))}">` : "",
      preloadTags(preloads, likelyLanguage(request), comesWithApp ? undefined : match?.name),
    ].join("");
    const titled = head ? shell.replace(/<title>.*?<meta name="description".*?>/s, () => head) : shell;
    return { status, html: titled.replace("</head>", (end) => ahead + end) };
  };
}
