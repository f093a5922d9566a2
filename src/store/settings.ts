import type { Db } from "./schema.ts";

type Setting = "auto-approve" | "alive-at" | "gm-lock" | "address";

export async function readSetting(db: Db, key: Setting): Promise<string | undefined> {
  return (await db.selectFrom("settings").select("value").where("key", "=", key).executeTakeFirst())?.value;
}

export async function writeSetting(db: Db, key: Setting, value: string): Promise<void> {
  await db
    .insertInto("settings")
    .values({ key, value })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ value }))
    .execute();
}
