import { message } from "../core/message.ts";
import { fail, ok, type Result } from "../core/result.ts";

/** What a GM asks to have done to a player. */
export type Moderation =
  | { readonly act: "suspend" | "reinstate" | "silence" | "unsilence" | "appoint" | "remove-gm" }
  | { readonly act: "sign-in-link" | "delete" | "purge" }
  | { readonly act: "rename"; readonly name: string }
  | { readonly act: "hide-label"; readonly roll: number }
  | { readonly act: "adjust-level"; readonly change: number };

/** The player, as they stand. */
export interface Subject {
  readonly id: string;
  readonly level: number;
  readonly gm: boolean;
  readonly everGm: boolean;
  /** Imported, and nobody has signed in to it. */
  readonly awaited: boolean;
  readonly suspended: boolean;
  readonly silenced: boolean;
  readonly deleted: boolean;
}

/** Its `type` and `amount` are what the GMs' log keeps. */
export type Ruling =
  | { readonly type: "suspended" | "reinstated" | "silenced" | "unsilenced" | "appointed" | "removed-gm" }
  | { readonly type: "issued-link" | "deleted" | "purged" }
  | { readonly type: "adjusted" | "hid-label"; readonly amount: number }
  | { readonly type: "renamed"; readonly name: string };

type Gms = readonly { readonly id: string }[];

/** A server that has a GM must keep one who can sign in. `gms` are those who can. */
export function checkNotLastGm(gms: Gms, player: string): Result<null> {
  return gms.length === 1 && gms[0]?.id === player ? fail("last-gm") : ok(null);
}

/** Whether a name is free, or a label on show, is for the store to say. */
export function decideModeration(moderation: Moderation, by: string, player: Subject, gms: Gms): Result<Ruling> {
  // A deleted player's labels are still on show.
  if (player.deleted && moderation.act !== "hide-label" && moderation.act !== "purge")
    return fail("not-found", message("not-found", { what: "player" }));
  switch (moderation.act) {
    case "adjust-level":
      if (player.id === by) return fail("own-level");
      if (player.level + moderation.change < 0) return fail("below-zero");
      if (moderation.change === 0) return fail("no-change", message("no-change.level"));
      return ok({ type: "adjusted", amount: moderation.change });
    case "rename":
      return ok({ type: "renamed", name: moderation.name });
    case "suspend":
      if (player.gm) return fail("is-gm", message("is-gm.suspension"));
      return player.suspended ? fail("no-change", message("no-change.suspended")) : ok({ type: "suspended" });
    case "purge":
      return player.gm ? fail("is-gm", message("is-gm.suspension")) : ok({ type: "purged" });
    case "reinstate":
      if (player.gm) return fail("is-gm", message("is-gm.suspension"));
      return player.suspended ? ok({ type: "reinstated" }) : fail("no-change", message("no-change.not-suspended"));
    case "silence":
      if (player.gm) return fail("is-gm", message("is-gm.silence"));
      return player.silenced ? fail("no-change", message("no-change.silenced")) : ok({ type: "silenced" });
    case "unsilence":
      return player.silenced ? ok({ type: "unsilenced" }) : fail("no-change", message("no-change.not-silenced"));
    case "sign-in-link":
      // Else a GM could take over another, if need be after removing them, and a leaked token could end a password.
      return player.everGm ? fail("is-gm", message("is-gm.link")) : ok({ type: "issued-link" });
    case "delete":
      if (!player.awaited) return fail("claimed");
      return player.gm ? fail("is-gm", message("is-gm.suspension")) : ok({ type: "deleted" });
    case "hide-label":
      return ok({ type: "hid-label", amount: moderation.roll });
    case "appoint":
      if (player.gm) return fail("no-change", message("no-change.gm"));
      return player.suspended ? fail("suspended", message("suspended.appointee")) : ok({ type: "appointed" });
    case "remove-gm": {
      if (!player.gm) return fail("no-change", message("no-change.not-gm"));
      const others = checkNotLastGm(gms, player.id);
      return others.ok ? ok({ type: "removed-gm" }) : others;
    }
  }
}
