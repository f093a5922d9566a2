import { LRUCache } from "lru-cache";
import { getVapidHeaders, type VapidKeys } from "web-push";
import { HOUR_MS } from "../../core/durations.ts";

/** Apple asks for a new token no more than once an hour. Each is good for twelve. */
const REUSE_MS = HOUR_MS;
const MAX_TOKENS = 1000;

/** An IP address, a name with no dot, or one under a suffix that only a private network has. */
const PRIVATE_HOST = /^[^.]*$|^[\d.]+$|\.(?:localhost|local|lan|internal|arpa|test|invalid|example)$/;

/** Whom a push service may contact. Apple refuses a token that names nobody, or a private host. */
export function subjectOf(site: string): string {
  const isPublic = URL.canParse(site) && !PRIVATE_HOST.test(new URL(site).hostname);
  return isPublic ? site.replace(/^http:/, "https:") : "mailto:nobody@example.com";
}

/** Gives the Authorization header for a subscription that was made at `site`. */
export function vapidSigner(keys: VapidKeys, now: () => number): (endpoint: string, site: string) => string {
  const tokens = new LRUCache<string, { header: string; at: number }>({ max: MAX_TOKENS });
  return (endpoint, site) => {
    const [audience, subject] = [new URL(endpoint).origin, subjectOf(site)];
    const key = `${audience} ${subject}`;
    const kept = tokens.get(key);
    if (kept && Math.abs(now() - kept.at) < REUSE_MS) return kept.header;
    const header = getVapidHeaders(audience, subject, keys.publicKey, keys.privateKey, "aes128gcm").Authorization;
    tokens.set(key, { header, at: now() });
    return header;
  };
}
