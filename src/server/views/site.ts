import type { Site } from "../../api/community.ts";
import { coalesced } from "../../core/coalesce.ts";
import { isOn, readSetting, siteKind } from "../../store/settings.ts";
import type { Services } from "../services.ts";

export function siteReader({ store, keys }: Services): () => Promise<Site> {
  return coalesced(async (): Promise<Site> => {
    const kind = await siteKind(store.db);
    return {
      name: (await readSetting(store.db, "site-name")) || null,
      contact: (await readSetting(store.db, "site-contact")) || null,
      kind,
      hideClassroom: kind === "community",
      invitationOnly: await isOn(store.db, "invitationOnly"),
      childrenTalk: await isOn(store.db, "childrenTalk"),
      everyTurn: await isOn(store.db, "everyTurn"),
      pushKey: keys.push.publicKey,
    };
  });
}
