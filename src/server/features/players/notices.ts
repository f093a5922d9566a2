import { ECDH } from "node:crypto";
import { ROUTES } from "../../../api/routes.ts";
import { hashToken } from "../../../store/ids.ts";
import { dropSubscription, findSubscription, saveSubscription } from "../../../store/subscriptions.ts";
import { Problem } from "../../base/problems.ts";
import { mayPushTo } from "../../base/push-hosts.ts";
import { publicUrlOf } from "../../http/base-path.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

function isOnCurve(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(Buffer.from(key, "base64url"), "prime256v1"));
  } catch {
    return false;
  }
}

export function noticeRoutes(app: App, services: Services): void {
  const { pushHosts, now } = services;

  serve(app, ROUTES.subscribe, {}, async (request) => {
    const { endpoint, keys, lang } = request.body;
    if (!mayPushTo(endpoint, pushHosts) || !isOnCurve(keys.p256dh)) throw new Problem(400, "push-refused");
    const urlSafe = (key: string): string => Buffer.from(key, "base64url").toString("base64url");
    const data = JSON.stringify({
      endpoint: new URL(endpoint).href,
      keys: { p256dh: urlSafe(keys.p256dh), auth: urlSafe(keys.auth) },
      lang,
    });
    await request.caller.write(async (transaction, notify, { id, token_hash }) => {
      await saveSubscription(transaction, {
        id: hashToken(endpoint),
        player_id: id,
        token_hash,
        data,
        site: publicUrlOf(request, services),
        at: now(),
      });
      notify({ kind: "subscribed", id });
    });
    return {};
  });

  serve(app, ROUTES.unsubscribe, {}, (request) =>
    request.caller.write(async (transaction, _, { id }) => {
      const row = await findSubscription(transaction, hashToken(request.body.endpoint));
      if (row?.player_id === id) await dropSubscription(transaction, row.id);
      return {};
    }),
  );
}
