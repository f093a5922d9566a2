import pg from "pg";
import { StoreRefused, StoreUnavailable } from "./errors.ts";

// The URL may hold a password, so no message repeats any of it but a file's name.

const UNREADABLE = "Cannot read the database URL. In a password, write / as %2F, ? as %3F and % as %25.";
/** A / or ? in a password ends the host early, and what is left may still parse, as another host. */
const CUT_PASSWORD = /^\w+:\/\/[^/?@]*:[^/?@]*[/?][^=]*@[^/]*\//;
const DISTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|ALTNAME|^CERT_/;

/** The URL as the driver needs it, or a refusal that says what is wrong with it. */
export function readDatabaseUrl(given: string): string {
  if (!/^postgres(ql)?:\/\//.test(given)) throw new StoreRefused("A database URL starts with postgres://.");
  if (CUT_PASSWORD.test(given)) throw new StoreRefused(UNREADABLE);
  // psql takes a # in a password as it is.
  let url = given.replace(/^.*@/, (login) => login.replaceAll("#", "%23"));
  // The driver checks the certificate in these modes too, but warns at length that its next version will not.
  if (!url.includes("uselibpqcompat=true"))
    url = url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)/, "verify-full");
  try {
    // This reads the URL and the files that it names, and does not connect.
    new pg.Client({ connectionString: url });
  } catch (error) {
    const { path, code } = error as NodeJS.ErrnoException;
    if (path) throw new StoreRefused(`Cannot read ${path}, which the database URL names (${code}).`);
    const isMisspelt = error instanceof TypeError || error instanceof URIError;
    throw new StoreRefused(isMisspelt ? UNREADABLE : `Cannot use the database URL: ${(error as Error).message}`);
  }
  return url;
}

/** What to do about a failure to connect, if the server's certificate was its cause. */
export function certificateRefusal(error: unknown): StoreRefused | undefined {
  if (!(error instanceof StoreUnavailable) || !DISTRUSTED.test((error.cause as { code?: string }).code ?? ""))
    return undefined;
  return new StoreRefused(
    `Cannot trust the database's certificate: ${error.message}. Name its authority's certificate in the URL with ` +
      "sslrootcert=FILE, or use sslmode=no-verify to encrypt without knowing who answers.",
  );
}
