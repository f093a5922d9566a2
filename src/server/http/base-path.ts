import type { FastifyRequest } from "fastify";
import { matchPage } from "../../api/pages.ts";
import type { Services } from "../services.ts";

/** The public address with no closing slash, and its path. */
export function readPublicUrl(given: string | undefined): Pick<Services, "publicUrl" | "basePath"> {
  if (given === undefined) return { publicUrl: undefined, basePath: "" };
  const { origin, pathname } = new URL(given);
  const basePath = pathname.replace(/\/+$/, "");
  return { publicUrl: origin + basePath, basePath };
}

/** What goes before a path within the app, in a link that leaves the browser. */
export function publicUrlOf(request: FastifyRequest, { publicUrl }: Services): string {
  return publicUrl ?? `${request.protocol}://${request.host}`;
}

export function pathOf(url: string): string {
  return url.split("?", 1)[0] ?? "";
}

function leadsSomewhere(path: string): boolean {
  return /^\/(api\/|assets\/|healthz$)/.test(path) || matchPage(path) !== null;
}

/** A request's address within the app, whether or not a proxy has taken the base path off. */
export function withinApp(basePath: string, url: string): string {
  const path = pathOf(url);
  if (!basePath || !`${path}/`.startsWith(`${basePath}/`)) return url;
  const rest = path.slice(basePath.length) || "/";
  // Under /play, the page /play/target-100 has had its base taken off already.
  return leadsSomewhere(path) && !leadsSomewhere(rest) ? url : rest + url.slice(path.length);
}
