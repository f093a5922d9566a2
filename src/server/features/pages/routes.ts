import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import serveStatic from "@fastify/static";
import type { FastifyReply } from "fastify";
import { escapeHtml } from "../../../people/markup.ts";
import { notFound } from "../../base/problems.ts";
import { pathOf } from "../../http/base-path.ts";
import type { App, Services } from "../../services.ts";
import { type PageWriter, pageWriter } from "./shell.ts";

/** The same folder from src/ and from dist/. */
const WEB = fileURLToPath(new URL("../../../../dist/web", import.meta.url));

const ASSETS = join(WEB, "assets");
const ONE_FILE = join(WEB, "../file");

function sendPage(reply: FastifyReply, html: string): FastifyReply {
  return reply.header("cache-control", "no-cache").type("text/html; charset=utf-8").send(html);
}

/** Serves the built app. */
export async function servePages(app: App, services: Services): Promise<void> {
  const file = join(WEB, "index.html");
  const base = `<base href="${escapeHtml(services.basePath)}/"`;
  let writePage: PageWriter | undefined;
  if (existsSync(file)) {
    const shell = readFileSync(file, "utf8").replace('<base href="/"', () => base);
    writePage = pageWriter(services, shell, JSON.parse(readFileSync(join(WEB, "preloads.json"), "utf8")));
    await app.register(serveStatic, {
      root: WEB,
      index: false,
      wildcard: false,
      globIgnore: ["index.html", "preloads.json", "assets/**", "*.br", "*.gz"],
      preCompressed: true,
      cacheControl: false,
      setHeaders(response, path) {
        // A file in assets/ has its content's hash in its name.
        const lasting = path.startsWith(ASSETS);
        response.setHeader("cache-control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
        response.setHeader("vary", "accept-encoding");
      },
    });
    // One route, since a route for each of so many files slows the start.
    const assets = new Set(readdirSync(ASSETS).filter((name) => !/\.(br|gz)$/.test(name)));
    app.get<{ Params: { "*": string } }>("/assets/*", { schema: { hide: true } }, ({ params }, reply) =>
      assets.has(params["*"]) ? reply.sendFile(`assets/${params["*"]}`) : reply.callNotFound(),
    );
    // The service worker keeps this copy, and opens every page from it.
    app.get("/index.html", { schema: { hide: true } }, (_, reply) => sendPage(reply, shell));
    app.get("/brink.html", { schema: { hide: true } }, (_, reply) =>
      reply.header("content-disposition", 'attachment; filename="brink.html"').sendFile("brink.html", ONE_FILE),
    );
  }

  app.setNotFoundHandler(async (request, reply) => {
    const reads = request.method === "GET" || request.method === "HEAD";
    if (!writePage || !reads || /^\/(api|assets)\//.test(pathOf(request.url))) throw notFound("route");
    const { status, html } = await writePage(request);
    return sendPage(reply.code(status).header("vary", "accept-language"), html);
  });
}
