import helmet from "helmet";
import { Problem } from "../base/problems.ts";
import type { App, Services } from "../services.ts";

const SELF = ["'self'"];
const NONE = ["'none'"];

export function secure(app: App, { publicUrl }: Services): void {
  // Fastify's plugin for it works the policy out again for every request.
  const setHeaders = helmet({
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
        baseUri: SELF,
        frameAncestors: NONE,
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    referrerPolicy: { policy: "same-origin" },
  });

  app.addHook("onRequest", (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()));

  const publicOrigin = publicUrl && new URL(publicUrl).origin;
  // Browsers always name the origin of a write or a socket. Scripts name none, and carry no one's cookie.
  app.addHook("onRequest", async ({ method, headers, host }) => {
    if ((method === "GET" || method === "HEAD") && !headers.upgrade) return;
    const { origin } = headers;
    const own = origin === publicOrigin || origin?.replace(/^https?:\/\//, "") === host;
    if (origin === undefined ? headers["sec-fetch-site"] === "cross-site" : !own) {
      throw new Problem(403, "bad-origin");
    }
  });
}
