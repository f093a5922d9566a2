import { setTimeout } from "node:timers/promises";
import { findPlayer } from "../../store/players.ts";
import {
  deleteSomeTalk,
  endPurge,
  findPurge,
  hideSomeLabels,
  noteProgress,
  type Purge,
  tablesToPurge,
} from "../../store/purges.ts";
import type { Store } from "../../store/store.ts";
import { OPERATOR } from "../../table/events.ts";
import { awaited } from "../../table/seating.ts";
import { Problem } from "../base/problems.ts";
import { Queue } from "../base/queue.ts";
import type { Tables } from "./tables.ts";

interface Parts {
  readonly store: Store;
  readonly tables: Tables;
}

/** So that a server which is stopping does not wait for a whole purge. */
const PIECES_A_TURN = 25;
/** After each piece, moves have the server to themselves for this many times as long as it took. */
const REST = 2;
const MAX_REST_MS = 200;

/** A server's purges take turns, so that together they keep to the same share of its time. */
const queues = new WeakMap<Tables, Queue>();

async function purgeTable(tables: Tables, id: string, { player_id, gm_id, reason }: Purge): Promise<void> {
  const command = { type: "purge", player: player_id, by: gm_id ?? OPERATOR, reason } as const;
  try {
    // A kept seat that they are taken out of is still kept for them.
    if (awaited(await tables.act(id, command)).includes(player_id)) await tables.act(id, command);
  } catch (error) {
    // It has started, is damaged, or was dealt with by another server.
    if (!(error instanceof Problem) || error.status === 429) throw error;
  }
}

async function doPiece({ store, tables }: Parts, purge: Purge): Promise<void> {
  const { player_id: id } = purge;
  // To be reinstated or appointed ends what is left of it.
  if (!(await findPlayer(store.db, id))?.suspended) return store.write((transaction) => endPurge(transaction, id));
  const ids = await tablesToPurge(store.db, purge);
  await Promise.all(ids.map((table) => purgeTable(tables, table, purge)));
  await store.write(async (transaction, notify) => {
    const last_table = ids.at(-1);
    if (last_table) await noteProgress(transaction, id, { last_table });
    const worked = [
      last_table,
      await deleteSomeTalk(transaction, purge, notify),
      await hideSomeLabels(transaction, purge),
    ];
    if (worked.some(Boolean)) return;
    await endPurge(transaction, id);
    // On SQLite, this is the first that the server's pages hear of a command's purge.
    notify({ kind: "player", id });
    notify({ kind: "person", id });
    notify({ kind: "lobby" });
  });
}

/** Carries on with this player's purge, or with none named any, for a while. Returns whether there may be more. */
export async function advancePurges(parts: Parts, player?: string): Promise<boolean> {
  const queue = queues.get(parts.tables) ?? new Queue();
  queues.set(parts.tables, queue);
  return queue.run(async () => {
    for (let pieces = 0; pieces < PIECES_A_TURN; pieces++) {
      const purge = await findPurge(parts.store.db, player);
      if (!purge) return false;
      const start = performance.now();
      await doPiece(parts, purge);
      await setTimeout(Math.min(MAX_REST_MS, (performance.now() - start) * REST));
    }
    return true;
  });
}
