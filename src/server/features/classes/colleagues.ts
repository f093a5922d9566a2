// Whom a class's owner has let in.
import type { Colleague } from "../../../api/colleagues.ts";
import { ROUTES } from "../../../api/routes.ts";
import { MAX_COLLEAGUES } from "../../../classroom/colleagues.ts";
import { message } from "../../../core/message.ts";
import { isoTime } from "../../../records/make.ts";
import { colleaguesOf, inviteColleague, removeColleague } from "../../../store/colleagues.ts";
import type { ColleagueRow } from "../../../store/schema.ts";
import { Problem } from "../../base/problems.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";

function colleagueOf({ id, name, key_hash, expires_at }: ColleagueRow, now: number): Colleague {
  const unused = expires_at > now ? "invited" : "expired";
  return { id, name, status: key_hash === null ? unused : "accepted", expiresAt: isoTime(expires_at) };
}

export function colleagueRoutes(app: App, { store, now }: Services): void {
  serve(app, ROUTES.listColleagues, {}, async ({ caller: { live, asOwner } }) => {
    const isOwner = !asOwner.refusal(live.state, live.row);
    const rows = isOwner ? await colleaguesOf(store.db, live.row.id) : [];
    return { isOwner, colleagues: rows.map((row) => colleagueOf(row, now())) };
  });

  serve(app, ROUTES.inviteColleague, {}, ({ caller: { live, asOwner }, body }) =>
    live.write(asOwner, async ({ transaction, row }) => {
      const made = await inviteColleague(transaction, row.id, body.name, now());
      if (!made) throw new Problem(409, "too-many-colleagues", message("class.colleagues", { max: MAX_COLLEAGUES }));
      return { id: made.id, link: `/classroom/key?colleague#${made.code}` };
    }),
  );

  serve(app, ROUTES.removeColleague, {}, async ({ caller: { live, asOwner }, params }) => {
    await live.write(asOwner, ({ transaction, row, notify }) =>
      removeColleague(transaction, row.id, params.colleague, notify),
    );
    return {};
  });
}
