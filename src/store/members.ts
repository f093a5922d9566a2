import type { Member } from "../people/members.ts";
import { lockGms, logAct } from "./gms.ts";
import { changeLevel } from "./ledger.ts";
import { createPlayer, findPlayerNamed, updatePlayer } from "./players.ts";
import type { Db, PlayerRow } from "./schema.ts";
import { createSignInLink } from "./sessions.ts";
import type { Notify } from "./store.ts";

const INVITATION_MS = 30 * 86_400_000;

export interface Imported {
  readonly row: number;
  readonly name: string;
  /** `own`: the GM's own row, since a GM cannot change their own level. */
  readonly status: "new" | "changed" | "unchanged" | "own";
  /** After the import. */
  readonly level: number;
  readonly change: number;
  readonly id?: string;
  readonly link?: string;
}

interface Occasion {
  /** Null for the operator. */
  readonly by: string | null;
  readonly at: number;
  /** Where links lead. */
  readonly address: string;
}

/**
 * A first sheet raises a player to its level, and never lowers them. A later one changes only what it corrects, so
 * levels earned in between stay, and the same sheet twice changes nothing.
 */
function changeFor(
  { level, imported_level }: Pick<PlayerRow, "level" | "imported_level">,
  wanted: number | null,
): number {
  if (wanted === null) return 0;
  return imported_level === null ? Math.max(0, wanted - level) : Math.max(-level, wanted - imported_level);
}

/** An earlier invitation stops working. */
export async function invite(transaction: Db, player: string, { by, at, address }: Occasion): Promise<string> {
  await transaction.deleteFrom("sign_in_links").where("player_id", "=", player).execute();
  return address + (await createSignInLink(transaction, player, at, by, INVITATION_MS));
}

/** Only a new name gets a link: one that is in use here belongs to whoever has it. */
export async function importMembers(
  transaction: Db,
  notify: Notify,
  members: readonly Member[],
  occasion: Occasion & { readonly dryRun: boolean },
): Promise<Imported[]> {
  const { by, at, dryRun } = occasion;
  // Two imports take turns, or each would add the same levels.
  if (!dryRun) await lockGms(transaction);
  const imported: Imported[] = [];
  for (const { row, name, level } of members) {
    const made = dryRun ? undefined : await createPlayer(transaction, name, at);
    const player = made ?? (await findPlayerNamed(transaction, name));
    const before = player ?? { level: 0, imported_level: null };
    const own = player?.id === by;
    const change = own ? 0 : changeFor(before, level);
    const status = made || !player ? "new" : own ? "own" : change === 0 ? "unchanged" : "changed";
    const outcome: Imported = {
      row,
      name: player?.name ?? name,
      status,
      level: before.level + change,
      change,
      id: player?.id,
    };
    if (player && !dryRun && !own) {
      await updatePlayer(transaction, player.id, {
        imported_level: level ?? player.imported_level,
        awaited: made ? 1 : player.awaited,
      });
      if (change !== 0) await changeLevel(transaction, { at, player_id: player.id, change, cause: "imported" });
      if (status === "changed") for (const kind of ["player", "person"] as const) notify({ kind, id: player.id });
    }
    imported.push(made ? { ...outcome, link: await invite(transaction, made.id, occasion) } : outcome);
  }
  const amount = imported.filter(({ status }) => status === "new" || status === "changed").length;
  if (!dryRun && amount > 0) await logAct(transaction, { at, gm_id: by, act: "imported", amount, reason: "" });
  return imported;
}

/** In the order of their names. `after` is a `name_key`. */
export function listMembers(db: Db, limit: number, after = ""): Promise<PlayerRow[]> {
  return db.selectFrom("players").selectAll().where("name_key", ">", after).orderBy("name_key").limit(limit).execute();
}

/** No GM is among them, since a GM's link would pass their powers on. */
export function awaitedMembers(db: Db, limit: number): Promise<PlayerRow[]> {
  const awaited = db.selectFrom("players").selectAll().where("awaited", "=", 1).where("gm", "=", 0);
  return awaited.where("name_key", "is not", null).orderBy("name_key").limit(limit).execute();
}
