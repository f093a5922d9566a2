import {
  fillPath,
  matchPage,
  PAGES,
  type PageMatch,
  type PageName,
  type ParamIn,
  type ParamsOf,
} from "../../api/pages.ts";
import { HAS_SERVER } from "./edition.ts";

/** Where the app lives, such as "" or "/brink". The server writes it into the page. */
const BASE = new URL(globalThis.document?.baseURI ?? "http://brink/").pathname.replace(/\/[^/]*$/, "");

/** The address of a path within the app, as the server gives them. */
export function inApp(path: string): string {
  return BASE + path;
}

type Params<Path extends string> = [ParamIn<Path>] extends [never] ? [] : [params: ParamsOf<Path>];

/** The address of a page. With no server to answer for every path, it follows the # of the one real page. */
export function to<Name extends PageName>(page: Name, ...[params]: Params<(typeof PAGES)[Name]>): string {
  return (HAS_SERVER ? BASE : "#") + fillPath(PAGES[page], params);
}

/** For a link that leaves the browser. */
export function inFull(address: string): string {
  return new URL(address, location.href).href;
}

export function isInApp({ origin, pathname, href }: Pick<URL, "origin" | "pathname" | "href">): boolean {
  if (!HAS_SERVER) return href.startsWith(`${location.href.split("#")[0]}#`);
  return origin === location.origin && `${pathname}/`.startsWith(`${BASE}/`);
}

/** The path and query of the page on show, within the app. */
export function here(): URL {
  const within = HAS_SERVER ? location.pathname.slice(BASE.length) + location.search : location.hash.slice(1);
  return new URL(`http://brink/${within.replace(/^\//, "")}`);
}

export function pageAt({ pathname }: URL): PageMatch | null {
  return matchPage(pathname);
}

export type Query = Readonly<Record<string, string | number | null | undefined>>;

/** An address with those of the fields that have a value. */
export function withQuery(address: string, fields: Query): string {
  const given = Object.entries(fields).flatMap(([key, value]) => (value || value === 0 ? [[key, String(value)]] : []));
  const query = String(new URLSearchParams(given)).replaceAll("%2C", ",");
  return query ? `${address}${address.includes("?") ? "&" : "?"}${query}` : address;
}
