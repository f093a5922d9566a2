import type { SiteKind } from "../people/site-kinds.ts";
import { compiled } from "./compiled.ts";
import type { Db } from "./schema.ts";

/** What GMs decide for the whole site. A switch is "1" when it is on. */
export const SITE_SWITCHES = {
  invitationOnly: "invitation-only",
  childrenTalk: "children-talk",
  everyTurn: "webhook-turns",
} as const;

type Setting =
  | "auto-approve"
  | "alive-at"
  | "backfill-due"
  | "backup-attempt"
  | "backup-owner"
  | "backup-place"
  | "gm-lock"
  | "address"
  | "name-salt"
  | "restored-at"
  | "upgraded-at"
  | "site-name"
  | "site-kind"
  | "site-contact"
  | "webhook-state"
  | "signing-key"
  | "push-keys"
  | (typeof SITE_SWITCHES)[keyof typeof SITE_SWITCHES];

export async function isOn(db: Db, name: keyof typeof SITE_SWITCHES): Promise<boolean> {
  return (await readSetting(db, SITE_SWITCHES[name])) === "1";
}

export async function siteKind(db: Db): Promise<SiteKind> {
  return ((await readSetting(db, "site-kind")) ?? "open") as SiteKind;
}

export async function isSchool(db: Db): Promise<boolean> {
  return (await siteKind(db)) === "school";
}

/** Of servers that start at once, the first to write has its way. */
export async function settledSetting(db: Db, key: Setting, make: () => string): Promise<string> {
  const stored = await readSetting(db, key);
  if (stored !== undefined) return stored;
  await db
    .insertInto("settings")
    .values({ key, value: make() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return settledSetting(db, key, make);
}

const selectSetting = compiled((db, [key]: [Setting]) =>
  db.selectFrom("settings").select("value").where("key", "=", key),
);

export async function readSetting(db: Db, key: Setting): Promise<string | undefined> {
  return (await selectSetting(db, [key]))[0]?.value;
}

export async function writeSetting(db: Db, key: Setting, value: string): Promise<void> {
  await db
    .insertInto("settings")
    .values({ key, value })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ value }))
    .execute();
}
