import {
  fillPath,
  matchPage,
  PAGES,
  type PageMatch,
  type PageName,
  type ParamIn,
  type ParamsOf,
} from "../../api/pages.ts";

/** Where the app lives, such as "" or "/brink". The server writes it into the page. */
const BASE = new URL(globalThis.document?.baseURI ?? "http://brink/").pathname.replace(/\/[^/]*$/, "");

/** The address of a path within the app, as the server gives them. */
export function inApp(path: string): string {
  return BASE + path;
}

type Params<Path extends string> = [ParamIn<Path>] extends [never] ? [] : [params: ParamsOf<Path>];

/** The address of a page. Every link is made here, so that the app can live under any path. */
export function to<Name extends PageName>(page: Name, ...[params]: Params<(typeof PAGES)[Name]>): string {
  return inApp(fillPath(PAGES[page], params));
}

/** For a link that leaves the browser. */
export function inFull(address: string): string {
  return new URL(address, location.href).href;
}

export function isInApp({ origin, pathname }: Pick<URL, "origin" | "pathname">): boolean {
  return origin === location.origin && `${pathname}/`.startsWith(`${BASE}/`);
}

export function pageAt({ pathname }: Pick<URL, "pathname">): PageMatch | null {
  return matchPage(pathname.slice(BASE.length) || "/");
}

export type Query = Readonly<Record<string, string | number | null | undefined>>;

/** An address with those of the fields that have a value. */
export function withQuery(address: string, fields: Query): string {
  const given = Object.entries(fields).flatMap(([key, value]) => (value || value === 0 ? [[key, String(value)]] : []));
  const query = String(new URLSearchParams(given)).replaceAll("%2C", ",");
  return query ? `${address}${address.includes("?") ? "&" : "?"}${query}` : address;
}
