import pg from "pg";
import { isLoopback } from "../core/hosts.ts";
import { StoreRefused, StoreUnavailable } from "./errors.ts";

// The URL may hold a password, so no message repeats any of it but a file's name.

const UNREADABLE = "Cannot read the database URL. In a password, write / as %2F, ? as %3F and % as %25.";
/** A / or ? in a password ends the host early, and what is left may still parse, as another host. */
const CUT_PASSWORD = /^\w+:\/\/[^/?@]*:[^/?@]*[/?][^=]*@[^/]*\//;
const DISTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|ALTNAME|^CERT_/;

function isThisMachine(host: string): boolean {
  return host.startsWith("/") || isLoopback(host);
}

/** The driver's settings for a URL, or a refusal that says what is wrong with it. */
export function readDatabaseUrl(given: string): pg.ClientConfig {
  if (!/^postgres(ql)?:\/\//.test(given)) throw new StoreRefused("A database URL starts with postgres://.");
  if (CUT_PASSWORD.test(given)) throw new StoreRefused(UNREADABLE);
  // psql takes a # in a password as it is.
  let url = given.replace(/^.*@/, (login) => login.replaceAll("#", "%23"));
  // The driver checks the certificate in these modes too, but warns at length that its next version will not.
  if (!url.includes("uselibpqcompat=true"))
    url = url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)/, "verify-full");
  try {
    // This reads the URL and the files that it names, and does not connect. The host may be from ?host= or PGHOST.
    const { host, ssl } = new pg.Client({ connectionString: url });
    const isSettled = ssl || isThisMachine(host) || process.env.PGSSLMODE === "disable";
    // The driver lets the URL's own sslmode outrank this.
    return { connectionString: url, ...(!isSettled && { ssl: true }) };
  } catch (error) {
    const { path, code } = error as NodeJS.ErrnoException;
    if (path) throw new StoreRefused(`Cannot read ${path}, which the database URL names (${code}).`);
    const isMisspelt = error instanceof TypeError || error instanceof URIError;
    throw new StoreRefused(isMisspelt ? UNREADABLE : `Cannot use the database URL: ${(error as Error).message}`);
  }
}

/** What to do about a failure to connect, where the URL can mend it. */
export function connectionRefusal(error: unknown): StoreRefused | undefined {
  if (!(error instanceof StoreUnavailable)) return undefined;
  const { message, code = "" } = error.cause as NodeJS.ErrnoException;
  if (message.includes("client password must be"))
    return new StoreRefused("The database asks for a password, and the URL has none.");
  if (message.includes("does not support SSL"))
    return new StoreRefused(
      "The database offers no TLS. Turn that on, or add sslmode=disable to the URL to connect unencrypted.",
    );
  if (!DISTRUSTED.test(code)) return undefined;
  return new StoreRefused(
    `Cannot trust the database's certificate: ${message}. Name its authority's certificate in the URL with ` +
      "sslrootcert=FILE, or use sslmode=no-verify to encrypt without knowing who answers.",
  );
}
