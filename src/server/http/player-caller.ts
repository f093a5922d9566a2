import type { FastifyRequest } from "fastify";
import { message } from "../../core/message.ts";
import { hashToken } from "../../store/ids.ts";
import type { SessionCheck } from "../../store/projections.ts";
import type { Db } from "../../store/schema.ts";
import { findSessions, type Session } from "../../store/sessions.ts";
import type { Notify, Store } from "../../store/store.ts";
import type { Actor } from "../../table/commands.ts";
import { Problem } from "../base/problems.ts";
import { credentialIn } from "./credentials.ts";

export type PlayerAccess = "optional" | "account" | "player" | "gm";

function refusalOf(session: Session | undefined, access: PlayerAccess): Problem | undefined {
  if (!session) return new Problem(401, "not-signed-in");
  if (access !== "account" && session.suspended) return new Problem(403, "suspended", message("suspended.caller"));
  return access === "gm" && !session.gm ? new Problem(403, "not-gm", message("not-gm.caller")) : undefined;
}

export function admit(session: Session | undefined, access: PlayerAccess): Session {
  const refusal = refusalOf(session, access);
  if (refusal || !session) throw refusal;
  return session;
}

/** For a route whose `access` finds no player. */
export async function sessionIn(db: Db, request: FastifyRequest): Promise<Session | undefined> {
  const hash = hashToken(credentialIn(request, "session"));
  return (await findSessions(db, [hash])).get(hash);
}

export class PlayerCaller {
  readonly kind = "player";
  /** As it was when the request arrived. */
  readonly session: Session;
  readonly actor: Actor;
  readonly #access: PlayerAccess;
  readonly #store: Store;

  constructor(store: Store, session: Session, access: PlayerAccess) {
    this.session = session;
    this.actor = { id: session.id, gm: session.gm === 1 };
    this.#access = access;
    this.#store = store;
  }

  /** For the transaction that stores an event at a table. `others` are players whom the event seats. */
  check(...others: string[]): SessionCheck {
    return {
      tokenHash: this.session.token_hash,
      players: [this.session.id, ...others],
      needsGm: this.#access === "gm",
      refusal: (session) => refusalOf(session, this.#access),
    };
  }

  /** A transaction that first checks the session again. Its account, and those of `others`, are locked meanwhile. */
  write<Value>(
    work: (transaction: Db, notify: Notify, latest: Session) => Promise<Value>,
    ...others: string[]
  ): Promise<Value> {
    const { id, token_hash } = this.session;
    return this.#store.write(async (transaction, notify) => {
      await this.#store.lockPlayers(transaction, [id, ...others]);
      const latest = (await findSessions(transaction, [token_hash])).get(token_hash);
      return work(transaction, notify, admit(latest, this.#access));
    });
  }
}
