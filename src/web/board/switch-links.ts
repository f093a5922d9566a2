// Putting a board's switches into links. Reading them is in nav/links.ts, which every board loads.
import { here, inApp, type Query, withQuery } from "../nav/addresses.ts";
import { HAS_SERVER } from "../nav/edition.ts";
import { LINK_SWITCHES, linkedSwitches } from "../nav/links.ts";
import { rewrite } from "../nav/router.ts";
import { preferences } from "./preferences.ts";

export type LinkSwitch = (typeof LINK_SWITCHES)[number];

function allSwitches(changes: Partial<Record<LinkSwitch, boolean>> = {}): Query {
  return Object.fromEntries(LINK_SWITCHES.map((name) => [name, (changes[name] ?? preferences.value[name]) ? 1 : 0]));
}

/** For a link to pass on: every switch as it stands, or none if nobody has set any, which leaves its reader's own. */
export function switchesToShare(): Query {
  return LINK_SWITCHES.some((name) => preferences.value[name] || linkedSwitches()[name]) ? allSwitches() : {};
}

function changeAddress(fields: Query): void {
  const { pathname, searchParams } = here();
  const page = HAS_SERVER ? inApp(pathname) : `#${pathname}`;
  rewrite(withQuery(page, { ...Object.fromEntries(searchParams), ...fields }));
}

/** Sets a switch for whoever follows this page's links, and stores nothing. */
export function setForLinks(name: LinkSwitch, on: boolean): void {
  changeAddress(allSwitches({ [name]: on }));
}

/** Once a player has set a switch for themselves, the link that they came by no longer does. */
export function dropFromAddress(name: LinkSwitch): void {
  changeAddress({ [name]: null });
}
