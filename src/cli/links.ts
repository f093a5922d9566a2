import type { Db } from "../store/schema.ts";
import { readSetting } from "../store/settings.ts";
import { DEFAULT_PORT } from "./options.ts";

export const ABOUT_A_LINK = "This link signs them in once, within a week, and ends their password and other sessions";

/** Where a command's links lead: to the address at which the site was last served. */
export async function siteAddress(db: Db): Promise<string> {
  return (await readSetting(db, "address")) ?? `http://127.0.0.1:${DEFAULT_PORT}`;
}
