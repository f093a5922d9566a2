import helmet from "@fastify/helmet";
import type { FastifyRequest } from "fastify";
import { Problem } from "../base/problems.ts";
import type { App, Services } from "../services.ts";

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The origin for links that leave the browser. */
export function originOf(request: FastifyRequest, { publicUrl }: Services): string {
  return publicUrl ?? `${request.protocol}://${request.host}`;
}

export async function secure(app: App, { publicUrl }: Services): Promise<void> {
  await app.register(helmet, {
    // The defaults upgrade requests to HTTPS, which would blank the app on a plain-HTTP school network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: SELF,
        fontSrc: SELF,
        connectSrc: SELF,
        workerSrc: SELF,
        manifestSrc: SELF,
        formAction: SELF,
        baseUri: NONE,
        frameAncestors: NONE,
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    referrerPolicy: { policy: "same-origin" },
  });

  // Browsers always name the origin of a write or a socket. Scripts name none, and carry no one's cookie.
  app.addHook("onRequest", async ({ method, headers, host }) => {
    if ((method === "GET" || method === "HEAD") && !headers.upgrade) return;
    const { origin } = headers;
    const own = origin === publicUrl || origin?.replace(/^https?:\/\//, "") === host;
    if (origin === undefined ? headers["sec-fetch-site"] === "cross-site" : !own) {
      throw new Problem(403, "bad-origin", "This request came from another site.");
    }
  });
}
