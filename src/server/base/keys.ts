import { createPrivateKey, createPublicKey, generateKeyPairSync, sign } from "node:crypto";
import { generateVAPIDKeys, type VapidKeys } from "web-push";
import { signedBytes } from "../../records/signature.ts";
import type { Db } from "../../store/schema.ts";
import { settledSetting } from "../../store/settings.ts";

/** The site's keys. They are made at its first start, and kept in the database for all its servers and backups. */
export interface Keys {
  /** The public half of the one that signs records, in hex. */
  readonly signing: string;
  readonly push: VapidKeys;
  sign<Record extends object>(record: Record): Record & { signature: { key: string; value: string } };
}

export async function loadKeys(db: Db): Promise<Keys> {
  const pem = await settledSetting(db, "signing-key", () =>
    String(generateKeyPairSync("ed25519").privateKey.export({ format: "pem", type: "pkcs8" })),
  );
  const secret = createPrivateKey(pem);
  const key = Buffer.from(createPublicKey(secret).export({ format: "jwk" }).x ?? "", "base64url").toString("hex");
  return {
    signing: key,
    push: JSON.parse(await settledSetting(db, "push-keys", () => JSON.stringify(generateVAPIDKeys()))),
    sign: (record) => ({
      ...record,
      signature: { key, value: sign(null, signedBytes(record), secret).toString("hex") },
    }),
  };
}
