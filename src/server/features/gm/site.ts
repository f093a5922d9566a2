import { ROUTES } from "../../../api/routes.ts";
import type { SiteKind } from "../../../people/site-kinds.ts";
import { changeKind, logAct } from "../../../store/gms.ts";
import { isOn, isSchool, readSetting, SITE_SWITCHES, siteKind, writeSetting } from "../../../store/settings.ts";
import { runningTournaments } from "../../../store/tournaments.ts";
import { Problem } from "../../base/problems.ts";
import { serve } from "../../http/serve.ts";
import type { App, Services } from "../../services.ts";
import { siteReader } from "../../views/site.ts";

/** To hide the classroom is to be a community. */
function kindAfter(kind: SiteKind, hideClassroom: boolean = kind === "community"): SiteKind {
  if (hideClassroom) return "community";
  return kind === "community" ? "open" : kind;
}

export function siteRoutes(app: App, services: Services): void {
  const { keys, now } = services;
  const site = siteReader(services);

  serve(app, ROUTES.readKey, {}, () => ({ key: keys.signing }));

  serve(app, ROUTES.readSite, {}, () => site());

  serve(app, ROUTES.changeSite, {}, async (request) => {
    const { name, contact, kind, hideClassroom, ...switches } = request.body;
    await request.caller.write(async (transaction, _, gm) => {
      const log = (act: string, reason = ""): Promise<void> =>
        logAct(transaction, { at: now(), gm_id: gm.id, act, reason });
      if (name !== undefined && name !== ((await readSetting(transaction, "site-name")) ?? "")) {
        await writeSetting(transaction, "site-name", name);
        await log("named-site", name);
      }
      if (contact !== undefined && contact !== ((await readSetting(transaction, "site-contact")) ?? "")) {
        await writeSetting(transaction, "site-contact", contact);
        await log("changed-contact");
      }
      const wanted = kind ?? kindAfter(await siteKind(transaction), hideClassroom);
      if (wanted === "school" && !(await isSchool(transaction)) && (await runningTournaments(transaction)).length > 0)
        throw new Problem(409, "tournament-running");
      await changeKind(transaction, wanted, gm.id, now());
      for (const [key, on] of Object.entries(switches) as [keyof typeof SITE_SWITCHES, boolean][]) {
        if (on === (await isOn(transaction, key))) continue;
        await writeSetting(transaction, SITE_SWITCHES[key], on ? "1" : "0");
        await logAct(transaction, { at: now(), gm_id: gm.id, act: SITE_SWITCHES[key], amount: Number(on), reason: "" });
      }
    });
    return site();
  });
}
