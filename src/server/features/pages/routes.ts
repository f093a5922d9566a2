import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import serveStatic from "@fastify/static";
import { matchPage } from "../../../api/pages.ts";
import { notFound } from "../../base/problems.ts";
import type { App, Services } from "../../services.ts";
import { previewOf } from "./previews.ts";

/** The same folder from src/ and from dist/. */
const WEB = fileURLToPath(new URL("../../../../dist/web", import.meta.url));

/** Serves the built app. Every page is the same shell, and the browser does the rest. */
export async function servePages(app: App, services: Services): Promise<void> {
  const file = join(WEB, "index.html");
  const shell = existsSync(file) ? readFileSync(file, "utf8") : null;
  if (shell !== null) {
    await app.register(serveStatic, {
      root: WEB,
      index: false,
      wildcard: false,
      globIgnore: ["**/*.br", "**/*.gz"],
      preCompressed: true,
      cacheControl: false,
      setHeaders(response, path) {
        // A file in assets/ has its content's hash in its name.
        const lasting = path.startsWith(join(WEB, "assets"));
        response.setHeader("cache-control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
        response.setHeader("vary", "accept-encoding");
      },
    });
  }

  app.setNotFoundHandler(async (request, reply) => {
    const path = request.url.split("?")[0] ?? "";
    const reads = request.method === "GET" || request.method === "HEAD";
    if (shell === null || !reads || /^\/(api|assets)\//.test(path)) throw notFound("route");
    const match = matchPage(path);
    const { status, head } = match ? await previewOf(services, match) : { status: 404, head: null };
    return reply
      .code(status)
      .header("cache-control", "no-cache")
      .type("text/html; charset=utf-8")
      .send(head ? shell.replace(/<title>.*?<meta name="description".*?>/s, () => head) : shell);
  });
}
