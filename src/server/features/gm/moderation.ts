import { ById } from "../../../api/fields.ts";
import { Moderated, NewModeration } from "../../../api/gm.ts";
import { appointGm, type LogEntry, lockGms, logAct } from "../../../store/gms.ts";
import { changeLevel } from "../../../store/ledger.ts";
import { findPlayer, type Person, renamePlayer, updatePlayer } from "../../../store/players.ts";
import { hideLabel } from "../../../store/roller.ts";
import { type Db, flag, type PlayerRow } from "../../../store/schema.ts";
import { createSignInLink } from "../../../store/sessions.ts";
import { notFound, Problem } from "../../base/problems.ts";
import { writeAs } from "../../http/access.ts";
import { originOf } from "../../http/security.ts";
import type { App, Services } from "../../services.ts";
import { nameTaken } from "../players/sign-in.ts";

export function refuseIfLastGm(gms: readonly Person[], player: string): void {
  if (gms.length === 1 && gms[0]?.id === player) throw new Problem(409, "last-gm", "Appoint another GM first.");
}

function refuseIf(condition: unknown, code: string, detail: string): void {
  if (condition) throw new Problem(409, code, detail);
}

/** Carries out an act on a player and logs it. Returns a sign-in link's path, if it makes one. */
async function moderate(
  db: Db,
  gm: string,
  player: PlayerRow,
  order: NewModeration,
  at: number,
): Promise<string | undefined> {
  const { id } = player;
  const { reason } = order;
  const log = (act: string, more?: Partial<LogEntry>): Promise<undefined> =>
    logAct(db, { at, gm_id: gm, player_id: id, act, reason, ...more }).then(() => undefined);
  switch (order.act) {
    case "adjust-level": {
      if (id === gm) throw new Problem(403, "own-level", "A GM cannot adjust their own level.");
      const change = await changeLevel(db, { at, player_id: id, change: order.change, cause: "adjustment", reason });
      refuseIf(change !== order.change, "below-zero", "A level cannot go below 0.");
      refuseIf(change === 0, "no-change", "Give a change other than 0.");
      return log("adjusted", { amount: change });
    }
    case "rename":
      if (!(await renamePlayer(db, id, order.name))) throw nameTaken();
      return log("renamed");
    case "suspend":
    case "reinstate": {
      const suspended = flag(order.act === "suspend");
      refuseIf(player.gm, "is-gm", "Remove them as a GM first.");
      refuseIf(player.suspended === suspended, "no-change", `They are ${suspended ? "already" : "not"} suspended.`);
      await updatePlayer(db, id, { suspended });
      return log(suspended ? "suspended" : "reinstated");
    }
    case "sign-in-link":
      // As another GM, one could step in at one's own table under their name.
      refuseIf(
        player.gm && id !== gm,
        "is-gm",
        "Only whoever runs the server can sign in another GM, with `brink gm`.",
      );
      await log("issued-link");
      return createSignInLink(db, id, at, id === gm ? null : gm);
    case "hide-label":
      if (!(await hideLabel(db, id, order.roll))) throw notFound("label");
      return log("hid-label", { amount: order.roll });
    case "appoint":
      refuseIf(player.gm, "no-change", "They are a GM already.");
      refuseIf(player.suspended, "suspended", "Reinstate them first.");
      await appointGm(db, id, gm, reason, at);
      return undefined;
    case "remove-gm":
      refuseIf(!player.gm, "no-change", "They are not a GM.");
      refuseIfLastGm(await lockGms(db), id);
      await updatePlayer(db, id, { gm: 0 });
      return log("removed-gm");
  }
}

export function moderationRoutes(app: App, services: Services): void {
  app.post(
    "/api/players/:id/moderation",
    {
      config: { access: "gm" },
      schema: { summary: "A GM's act on a player", params: ById, body: NewModeration, response: { 200: Moderated } },
    },
    (request) =>
      writeAs(
        services.store,
        request,
        async (transaction, notify, gm) => {
          await lockGms(transaction);
          const player = await findPlayer(transaction, request.params.id);
          // A deleted player's labels are still on show.
          if (!player || (player.name_key === null && request.body.act !== "hide-label")) throw notFound("player");
          const path = await moderate(transaction, gm.id, player, request.body, services.now());
          notify({ kind: "player", id: player.id });
          notify({ kind: "lobby" });
          return { link: path && originOf(request, services) + path };
        },
        request.params.id,
      ),
  );
}
